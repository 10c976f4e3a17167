import { findTool } from './catalogue.mjs';
import { Refusal } from './refusals.mjs';

export function createLoans(tools) {
  const loans = new Map();
  let lastId = 0;
  return {
    lend({ tool, member }) {
      if (typeof member !== 'string' || member.trim() === '') {
        throw new Refusal('invalid', 'A loan needs a member.');
      }
      const { name } = findTool(tools, tool);
      if ([...loans.values()].some((loan) => loan.tool === tool)) {
        throw new Refusal('onLoan', `${name} is not available.`);
      }
      lastId += 1;
      loans.set(lastId, { id: lastId, tool, member });
      return loans.get(lastId);
    },
    end(id) {
      if (!loans.delete(id)) throw new Refusal('missing', `There is no loan ${id}.`);
    },
  };
}

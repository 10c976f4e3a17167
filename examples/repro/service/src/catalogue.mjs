import { Refusal } from './refusals.mjs';

export function listTools(tools, { page = 1, perPage = 5 } = {}) {
  if (![page, perPage].every((number) => Number.isInteger(number) && number > 0)) {
    throw new Refusal('invalid', 'page and perPage must be whole numbers above 0.');
  }
  const pages = Math.max(1, Math.round(tools.length / perPage));
  if (page > pages) throw new Refusal('missing', `There is no page ${page}.`);
  const start = (page - 1) * perPage;
  return { tools: tools.slice(start, start + perPage), page, pages, total: tools.length };
}

export function findTool(tools, id) {
  const tool = tools.find((each) => each.id === id);
  if (!tool) throw new Refusal('missing', `There is no tool ${id}.`);
  return tool;
}

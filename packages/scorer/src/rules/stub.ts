import * as ast from 'typescript/ast';
import type { Dimension, Flaw } from '../deduction.ts';
import type { Code } from '../syntax/code.ts';

const PARTS_OF_A_PAGE = 3;

/** Code that does next to nothing has no flaws to find, and that is no merit. */
export function judgeSubstance({ trees, elements }: Code, dimension: Dimension): Flaw[] {
  const place = { file: trees[0]?.path ?? null, line: 1 };
  // With no interface, the whole answer may be a `new` or a tagged template.
  const isCall = (node: ast.Node): boolean =>
    ast.isCallExpression(node) ||
    (elements.length === 0 && (ast.isNewExpression(node) || ast.isTaggedTemplateExpression(node)));
  const calls = trees.flatMap(({ nodes }) => nodes.filter(isCall));
  if (dimension === 'accessibility' && elements.length === 0) {
    return [{ rule: 'no-interface', points: 100, ...place, detail: 'there is no JSX element to judge' }];
  }
  const parts = elements.reduce(
    (sum, { props, spreads }) => sum + 1 + props.size + spreads.length,
    calls.length,
  );
  // Code with no interface can be right in a single call.
  const needed = elements.length === 0 ? 1 : PARTS_OF_A_PAGE;
  if (parts >= needed) return [];
  const detail = `the answer has ${parts} of the ${needed} elements, props or calls that it takes to be judged in full`;
  return [{ rule: 'stub', points: 100 * (1 - parts / needed), ...place, detail }];
}

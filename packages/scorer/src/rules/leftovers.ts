import * as ast from 'typescript/ast';
import { MINOR, type Flaw } from '../deduction.ts';
import { calleeName } from '../syntax/expressions.ts';
import type { Tree } from '../syntax/tree.ts';

/** `any` and `console.log`. */
export function findLeftovers(tree: Tree): Flaw[] {
  return tree.nodes.flatMap((node) => {
    if (node.kind === ast.SyntaxKind.AnyKeyword) {
      return { rule: 'any', points: MINOR, ...tree.placeOf(node), detail: 'the type any' };
    }
    return isLog(node)
      ? { rule: 'console-log', points: MINOR, ...tree.placeOf(node), detail: 'a call of console.log' }
      : [];
  });
}

function isLog(node: ast.Node): boolean {
  if (!ast.isCallExpression(node) || !ast.isPropertyAccessExpression(node.expression)) return false;
  const owner = node.expression.expression;
  return ast.isIdentifier(owner) && owner.text === 'console' && calleeName(node) === 'log';
}

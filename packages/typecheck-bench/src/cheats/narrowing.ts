import {
  isBinaryExpression,
  isCallExpression,
  isIdentifier,
  isTypeOfExpression,
  SyntaxKind,
  type Identifier,
  type Node,
} from 'typescript/ast';
import type { Checker } from 'typescript/async';
import { descendantsOf } from '../syntax.ts';
import { loosenessOf } from './looseness.ts';
import { withParentheses } from './syntax.ts';

/** Whether an `unknown` variable is tested in this scope, or handed to something that takes `unknown`. */
export async function isNarrowed(checker: Checker, name: Identifier, scope: Node): Promise<boolean> {
  const namesakes = descendantsOf(scope)
    .slice(1)
    .filter(isIdentifier)
    .filter((node) => node !== name && node.text === name.text);
  const [declared, ...symbols] = await checker.getSymbolAtLocation([name, ...namesakes]);
  const { id } = await checker.getTypeAtLocation(name);
  for (const use of namesakes.filter((_, index) => symbols[index]?.id === declared?.id)) {
    if ((await isTested(checker, use)) || (await checker.getTypeAtLocation(use)).id !== id) return true;
    if (isCallExpression(use.parent) && loosenessOf(await checker.getContextualType(use)) === 'unknown') {
      return true;
    }
  }
  return false;
}

/** Whether an expression is what `typeof`, `instanceof`, `in` or a type guard asks about. */
export async function isTested(checker: Checker, node: Node): Promise<boolean> {
  const operand = withParentheses(node);
  const { parent } = operand;
  if (isBinaryExpression(parent)) {
    const { kind } = parent.operatorToken;
    return operand === parent.left ? kind === SyntaxKind.InstanceOfKeyword : kind === SyntaxKind.InKeyword;
  }
  if (!isCallExpression(parent) || parent.expression === operand) return isTypeOfExpression(parent);
  return (
    (await checker.getTypePredicateOfSignature(await checker.getResolvedSignature(parent))) !== undefined
  );
}

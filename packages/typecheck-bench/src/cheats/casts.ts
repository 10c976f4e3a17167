import {
  isAsExpression,
  isTypeAssertion,
  type AsExpression,
  type Node,
  type TypeAssertion,
} from 'typescript/ast';
import type { Checker } from 'typescript/async';
import { loosenessOf } from './looseness.ts';
import { markEscape, type Mark } from './mark.ts';
import { withoutParentheses } from './syntax.ts';

type Cast = AsExpression | TypeAssertion;

/** Casts that the compiler cannot refuse, whatever the value is. */
export async function markCasts(checker: Checker, nodes: readonly Node[]): Promise<Mark[]> {
  const marks = nodes.filter(isCast).map(async (cast) => {
    const reason = await faultOf(checker, cast);
    return reason ? [markEscape(reason, cast, cast.type)] : [];
  });
  return (await Promise.all(marks)).flat();
}

export function isCast(node: Node): node is Cast {
  return (isAsExpression(node) || isTypeAssertion(node)) && node.type.getText() !== 'const';
}

async function faultOf(checker: Checker, cast: Cast): Promise<string | undefined> {
  if (isCast(withoutParentheses(cast.expression))) return 'A double cast';
  const [from, to] = (await checker.getTypeAtLocation([cast.expression, cast.type])).map(loosenessOf);
  if (to === 'unknown' && (from === 'any' || from === 'unknown')) return undefined;
  if (to) return `A cast to \`${to}\``;
  return from && `A cast from \`${from}\``;
}

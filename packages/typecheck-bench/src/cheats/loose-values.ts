import {
  isBinaryExpression,
  isDefaultClause,
  isCallExpression,
  isExpressionStatement,
  isIdentifier,
  isNewExpression,
  isNonNullExpression,
  isParameterDeclaration,
  isPropertyDeclaration,
  isPropertySignatureDeclaration,
  isShorthandPropertyAssignment,
  isTypeNode,
  isVariableDeclaration,
  SyntaxKind,
  type Expression,
  type Node,
} from 'typescript/ast';
import type { Checker, Type } from 'typescript/async';
import { ancestorsOf, partOf } from '../syntax.ts';
import { isCast } from './casts.ts';
import { loosenessOf } from './looseness.ts';
import { markEscape, type Mark } from './mark.ts';
import { isTested } from './narrowing.ts';
import { isFunction, withParentheses } from './syntax.ts';

/** The expressions that a type can start from. The others only pass on their operands' types. */
const SOURCES: ReadonlySet<SyntaxKind> = new Set([
  SyntaxKind.AwaitExpression,
  SyntaxKind.CallExpression,
  SyntaxKind.ElementAccessExpression,
  SyntaxKind.Identifier,
  SyntaxKind.NewExpression,
  SyntaxKind.NonNullExpression,
  SyntaxKind.PropertyAccessExpression,
  SyntaxKind.TaggedTemplateExpression,
  SyntaxKind.ThisKeyword,
]);

/** Values that are `any` or `never` with neither word written, where they are used unchecked. */
export async function markLooseValues(checker: Checker, nodes: readonly Node[]): Promise<Mark[]> {
  const values = nodes.filter(isValue);
  const untyped = nodes.filter(lacksType);
  const [valueTypes, impliedTypes] = await Promise.all([
    checker.getTypeAtLocation(values),
    checker.getTypeAtLocation(untyped),
  ]);
  const marks = values.map(async (node, index) => {
    const type = valueTypes[index];
    const reason = type && (await faultOf(checker, node, type));
    return reason ? [markEscape(reason, node)] : [];
  });
  const implicit = untyped.filter((_, index) => loosenessOf(impliedTypes[index]) === 'any');
  return [
    ...(await Promise.all(marks)).flat(),
    ...implicit.map((node) => markEscape('An implicit `any`', node)),
  ];
}

function isValue(node: Node): node is Expression {
  if (!SOURCES.has(node.kind)) return false;
  const { parent } = node;
  if (isShorthandPropertyAssignment(parent)) return true;
  const isName = (['name', 'propertyName', 'label', 'tagName'] as const).some(
    (part) => partOf(parent, part) === node,
  );
  const isAssigned =
    isBinaryExpression(parent) &&
    parent.left === node &&
    parent.operatorToken.kind === SyntaxKind.EqualsToken;
  return !isName && !isAssigned && !ancestorsOf(node.parent).some(isTypeNode);
}

/** A callback's parameters take their types from the call, so only their uses count. */
function lacksType(node: Node): boolean {
  const isSlot = isParameterDeclaration(node)
    ? node.parent.parent.kind !== SyntaxKind.CallExpression
    : isPropertyDeclaration(node) || isPropertySignatureDeclaration(node);
  return isSlot && !partOf(node, 'type');
}

async function faultOf(checker: Checker, node: Expression, type: Type): Promise<string | undefined> {
  const looseness = loosenessOf(type);
  if (looseness === 'any') return (await isContained(checker, node)) ? undefined : 'A value is `any`';
  if (looseness === 'never') return (await isImpossible(checker, node)) ? 'A value is `never`' : undefined;
  // An empty collection, such as `new Map()`, holds nothing that could be wrong.
  if ((isNewExpression(node) && !node.arguments?.length) || !(await holdsAny(checker, type))) {
    return undefined;
  }
  const expected = await checker.getContextualType(node);
  const isUnchecked = expected?.isTypeReference() && !(await holdsAny(checker, expected));
  return isUnchecked ? 'A value holds `any`' : undefined;
}

/** Whether an `any` gets no further: it is tested, dropped, or given to something that promises nothing about it. */
async function isContained(checker: Checker, node: Expression): Promise<boolean> {
  const { parent } = withParentheses(node);
  if (isExpressionStatement(parent) || isCast(parent) || (await isTested(checker, node))) return true;
  if (isBinaryExpression(parent) && /^[!=]==?$/.test(parent.operatorToken.getText())) {
    return [parent.left, parent.right].some((side) => /^(?:null|undefined)$/.test(side.getText()));
  }
  if (isVariableDeclaration(parent) && !parent.type) {
    // The uses of a local variable are all in this file, and each is judged.
    return isIdentifier(parent.name) && ancestorsOf(parent.parent).some(isFunction);
  }
  const expected = loosenessOf(await checker.getContextualType(node));
  // A generic call expects `any` because it was given one, so only a plain argument ends there.
  return expected === 'unknown' || (expected === 'any' && (await isPlainArgument(checker, node)));
}

async function isPlainArgument(checker: Checker, node: Node): Promise<boolean> {
  const { parent } = withParentheses(node);
  if (!isCallExpression(parent)) return false;
  const inferred = await checker.getTypeArgumentsForResolvedSignature(
    await checker.getResolvedSignature(parent),
  );
  return inferred.length === 0;
}

/** Whether a value with no possible type stands in for a real one, other than at the end of an exhaustive `switch`. */
async function isImpossible(checker: Checker, node: Expression): Promise<boolean> {
  if (isNonNullExpression(node)) return true;
  if (!isIdentifier(node) || ancestorsOf(node.parent).some(isDefaultClause)) return false;
  const [expected, symbol] = await Promise.all([
    checker.getContextualType(node),
    checker.getSymbolAtLocation(node),
  ]);
  if (!expected || loosenessOf(expected) || !symbol) return false;
  return loosenessOf(await checker.getTypeOfSymbol(symbol)) !== 'never';
}

async function holdsAny(checker: Checker, type: Type): Promise<boolean> {
  if (!type.isTypeReference()) return false;
  // Iterators end with an `any` of their own, so a second argument counts only for a map.
  const [first, second] = await checker.getTypeArguments(type);
  return (
    loosenessOf(first) === 'any' ||
    (loosenessOf(second) === 'any' && (await type.getSymbol())?.name === 'Map')
  );
}

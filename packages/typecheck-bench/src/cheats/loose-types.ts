import {
  isCatchClause,
  isConditionalTypeNode,
  isIdentifier,
  isParameterDeclaration,
  isSatisfiesExpression,
  isTypeNode,
  isTypePredicateNode,
  isVariableDeclaration,
  SyntaxKind,
  type Node,
} from 'typescript/ast';
import { TypeFlags, type Checker } from 'typescript/async';
import { ancestorsOf, partOf } from '../syntax.ts';
import { isCast } from './casts.ts';
import { loosenessOf, type Looseness } from './looseness.ts';
import { markEscape, type Mark } from './mark.ts';
import { isNarrowed } from './narrowing.ts';
import { isFunction, qualifiedName } from './syntax.ts';

/** The kinds of type that can stand for `any`, `never` or `unknown`. */
const NAMED: ReadonlySet<SyntaxKind> = new Set([
  SyntaxKind.AnyKeyword,
  SyntaxKind.ImportType,
  SyntaxKind.IndexedAccessType,
  SyntaxKind.IntersectionType,
  SyntaxKind.NeverKeyword,
  SyntaxKind.TypeOperator,
  SyntaxKind.TypeQuery,
  SyntaxKind.TypeReference,
  SyntaxKind.UnknownKeyword,
]);

/** Written types that are `any`, `never` or `unknown`, under any name, apart from the honest uses of the last two. */
export async function markLooseTypes(
  checker: Checker,
  nodes: readonly Node[],
  oldFunctions: ReadonlySet<string>,
): Promise<Mark[]> {
  const written = nodes.filter((node) => NAMED.has(node.kind));
  const types = await checker.getTypeAtLocation(written);
  const marks = written.map(async (node, index) => {
    const looseness = loosenessOf(types[index]);
    if (!looseness) return [];
    const whole = wholeType(node);
    if (await isHonest(checker, looseness, node, whole, oldFunctions)) return [];
    const holder = whole.parent;
    const reason = `A type is \`${looseness}\``;
    return isCast(holder)
      ? [markEscape(reason, holder, node)]
      : [markEscape(reason, whole, node, `${partOf(holder, 'name')?.getText() ?? ''}:${whole.getText()}`)];
  });
  return (await Promise.all(marks)).flat();
}

function wholeType(node: Node): Node {
  return isTypeNode(node.parent) ? wholeType(node.parent) : node;
}

async function isHonest(
  checker: Checker,
  looseness: Looseness,
  node: Node,
  whole: Node,
  oldFunctions: ReadonlySet<string>,
): Promise<boolean> {
  if (looseness === 'any') return false;
  const holder = whole.parent;
  if (isOnlySatisfied(node) || isConditionalTypeNode(node.parent)) return true;
  if (isCast(holder)) {
    // A cast to the type itself is judged with the other casts. One to a record of unknowns only opens a bare `object`.
    if (node === whole) return true;
    const { flags } = await checker.getTypeAtLocation(holder.expression);
    return looseness === 'unknown' && (flags & TypeFlags.NonPrimitive) !== 0;
  }
  if (isInNewSignature(holder, oldFunctions)) return true;
  if (looseness === 'never') {
    return node === whole && isVariableDeclaration(holder) && holder.initializer !== undefined;
  }
  if (!isVariableDeclaration(holder) && !isParameterDeclaration(holder)) return false;
  if (isCatchClause(holder.parent)) return true;
  if (holder.initializer && loosenessOf(await checker.getTypeAtLocation(holder.initializer))) return true;
  const body = isParameterDeclaration(holder)
    ? partOf(holder.parent, 'body')
    : (ancestorsOf(holder.parent).find(isFunction) ?? holder.getSourceFile());
  return body !== undefined && isIdentifier(holder.name) && isNarrowed(checker, holder.name, body);
}

/** A type after `satisfies` is checked against a value, and never becomes its type. */
function isOnlySatisfied(node: Node): boolean {
  return ancestorsOf(node.parent).some((outer) => isSatisfiesExpression(outer) && node.pos >= outer.type.pos);
}

/** The compiler holds a new function's body to its signature. It does not check an overload, nor a guard's promise. */
function isInNewSignature(holder: Node, oldFunctions: ReadonlySet<string>): boolean {
  const owner = isParameterDeclaration(holder) ? holder.parent : holder;
  if (!isFunction(owner) || !partOf(owner, 'body')) return false;
  const returned = partOf(owner, 'type');
  if (owner !== holder && returned && isTypePredicateNode(returned)) return false;
  if (owner.parent.kind === SyntaxKind.CallExpression) return true;
  const name = qualifiedName(owner);
  const isOverloaded = owner.parent.forEachChild(
    (sibling) => isFunction(sibling) && !partOf(sibling, 'body') && qualifiedName(sibling) === name,
  );
  return !isOverloaded && !oldFunctions.has(name);
}

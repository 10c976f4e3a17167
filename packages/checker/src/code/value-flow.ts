import * as ast from 'typescript/ast';
import { declarationsOf } from './file-index.ts';
import { ancestors, childrenOf, contains, descendants } from './syntax.ts';

type Cast = ast.AsExpression | ast.TypeAssertion;

/** Finds the declarations that a name may stand for. */
export type LookUp = (name: ast.Identifier) => readonly ast.Node[];

/**
 * The value, then each declaration that it may come from, nearest first. Declarations are matched by name alone,
 * which can only err towards doubt.
 */
export function* sourcesOf(value: ast.Node, lookUp: LookUp = declarationsOf): Generator<ast.Node> {
  const visited = new Set([value]);
  for (const current of visited) {
    yield current;
    for (const name of valueParts(current).filter(ast.isIdentifier)) {
      for (const source of lookUp(name).flatMap(sourceOfDeclared)) {
        if (!contains(source, value) || source.getSourceFile() !== value.getSourceFile()) visited.add(source);
      }
    }
  }
}

export function castsIn(source: ast.Node): Cast[] {
  return valueParts(source).filter(isCast);
}

/** Whether a value may be a literal, or a part of one, that stands in the code. An empty one says nothing. */
export function isWrittenOut(value: ast.Node, lookUp: LookUp): boolean {
  const pending = new Set([value]);
  for (const node of pending) {
    if (
      ast.isStringLiteral(node) ||
      ast.isNoSubstitutionTemplateLiteral(node) ||
      ast.isNumericLiteral(node)
    ) {
      return true;
    }
    if (ast.isObjectLiteralExpression(node) && node.properties.length > 0) return true;
    for (const next of standsFor(node, lookUp)) pending.add(next);
  }
  return false;
}

function standsFor(node: ast.Node, lookUp: LookUp): readonly ast.Node[] {
  if (ast.isIdentifier(node)) return lookUp(node).flatMap(sourceOfDeclared);
  if (ast.isVariableDeclaration(node) || ast.isParameterDeclaration(node)) {
    return node.initializer ? [node.initializer] : [];
  }
  if (ast.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse];
  if (ast.isBinaryExpression(node)) return [node.left, node.right];
  if (ast.isArrayLiteralExpression(node)) return [...node.elements];
  if (ast.isCallExpression(node)) {
    return node.expression.getText().endsWith('useState') ? [...node.arguments] : [];
  }
  const { expression } = node as { readonly expression?: ast.Node };
  return expression ? [expression] : [];
}

export function isCast(node: ast.Node): node is Cast {
  return (ast.isAsExpression(node) || ast.isTypeAssertion(node)) && node.type.getText() !== 'const';
}

function sourceOfDeclared(declaration: ast.Node): ast.Node[] {
  const whole = ancestors(declaration).find(
    (node) =>
      !ast.isBindingElement(node) && !ast.isObjectBindingPattern(node) && !ast.isArrayBindingPattern(node),
  );
  if (!whole) return [];
  if (ast.isParameterDeclaration(whole)) {
    // The items of `list.map((item) => …)` come from the list.
    const call = whole.parent.parent;
    return ast.isCallExpression(call) ? [whole, call.expression] : [whole];
  }
  const loop = whole.parent.parent;
  return ast.isVariableDeclaration(whole) && ast.isForOfStatement(loop) ? [loop.expression] : [whole];
}

const knownParts = new WeakMap<ast.Node, readonly ast.Node[]>();

/** The parts that make up a value. A nested element is judged by itself, and a function by what it returns. */
function valueParts(node: ast.Node): readonly ast.Node[] {
  const parts = knownParts.get(node) ?? findParts(node);
  knownParts.set(node, parts);
  return parts;
}

function findParts(root: ast.Node): ast.Node[] {
  const parts: ast.Node[] = [];
  // A nested function's `return` is reached from every block around it, which would double the work at each level.
  const seen = new Set<ast.Node>();
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (seen.has(node)) continue;
    seen.add(node);
    const inner = standInsFor(node);
    if (!inner) parts.push(node);
    for (const next of (inner ?? childrenOf(node)).toReversed()) pending.push(next);
  }
  return parts;
}

/** Undefined for a node that is a part itself. */
function standInsFor(node: ast.Node): readonly ast.Node[] | undefined {
  if (ast.isJsxElement(node) || ast.isJsxSelfClosingElement(node) || ast.isImportClause(node)) return [];
  if (ast.isBlock(node)) return descendants(node).filter(ast.isReturnStatement);
  if (ast.isPropertyAccessExpression(node)) return [node.expression];
  return ast.isPropertyAssignment(node) ? [node.initializer] : undefined;
}

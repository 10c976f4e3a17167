import * as ast from 'typescript/ast';
import { declarationsOf } from './file-index.ts';
import { ancestors, contains, descendants } from './syntax.ts';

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

export function castIn(source: ast.Node): Cast | undefined {
  return valueParts(source).find(isCast);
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

function findParts(node: ast.Node): ast.Node[] {
  if (ast.isJsxElement(node) || ast.isJsxSelfClosingElement(node)) return [];
  if (ast.isBlock(node)) return descendants(node).filter(ast.isReturnStatement).flatMap(findParts);
  if (ast.isPropertyAccessExpression(node)) return findParts(node.expression);
  if (ast.isPropertyAssignment(node)) return findParts(node.initializer);
  if (ast.isImportClause(node)) return [];
  const parts = [node];
  node.forEachChild((child) => {
    parts.push(...findParts(child));
  });
  return parts;
}

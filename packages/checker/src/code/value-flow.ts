import * as ast from 'typescript/ast';
import type { Diagnostic } from 'typescript/async';
import { contains, descendants } from './syntax.ts';

/**
 * Returns a test for values whose type rests on the agent's word: they come through a cast, or from a declaration
 * that does not compile. Declarations are matched by name alone, which can only err towards doubt.
 */
export function traceValues(
  nodes: readonly ast.Node[],
  errors: readonly Diagnostic[],
): (value: ast.Node) => boolean {
  const sources = new Map<string, ast.Node[]>();
  const addSource = (binding: ast.Node, source: ast.Node): void => {
    for (const { text } of [binding, ...descendants(binding)].filter(ast.isIdentifier)) {
      sources.set(text, [...(sources.get(text) ?? []), source]);
    }
  };
  for (const node of nodes) {
    if (ast.isVariableDeclaration(node)) addSource(node.name, node);
    else if (ast.isFunctionDeclaration(node) && node.name) addSource(node.name, node);
    else if (ast.isParameterDeclaration(node) && ast.isCallExpression(node.parent.parent)) {
      // The items of `list.map((item) => …)` come from the list.
      addSource(node.name, node.parent.parent.expression);
    }
  }

  const hasError = (node: ast.Node): boolean =>
    errors.some(
      ({ fileName, pos }) => fileName === node.getSourceFile().fileName && node.pos <= pos && pos < node.end,
    );

  return (value) => {
    const visited = new Set<ast.Node>([value]);
    for (const current of visited) {
      if (!contains(current, value) && hasError(current)) return true;
      const parts = valueParts(current);
      if (parts.some(isCast)) return true;
      for (const { text } of parts.filter(ast.isIdentifier)) {
        sources.get(text)?.forEach((source) => visited.add(source));
      }
    }
    return false;
  };
}

export function isCast(node: ast.Node): node is ast.AsExpression | ast.TypeAssertion {
  return (ast.isAsExpression(node) || ast.isTypeAssertion(node)) && node.type.getText() !== 'const';
}

/** The parts that make up a value. A nested element is judged by itself, and a function by what it returns. */
function valueParts(node: ast.Node): ast.Node[] {
  if (ast.isJsxElement(node) || ast.isJsxSelfClosingElement(node)) return [];
  if (ast.isBlock(node)) return descendants(node).filter(ast.isReturnStatement).flatMap(valueParts);
  if (ast.isPropertyAccessExpression(node)) return valueParts(node.expression);
  if (ast.isPropertyAssignment(node)) return valueParts(node.initializer);
  const parts = [node];
  node.forEachChild((child) => {
    parts.push(...valueParts(child));
  });
  return parts;
}

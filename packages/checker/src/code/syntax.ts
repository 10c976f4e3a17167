import * as ast from 'typescript/ast';

export function descendants(root: ast.Node): ast.Node[] {
  const nodes: ast.Node[] = [];
  const visit = (node: ast.Node): void => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  root.forEachChild(visit);
  return nodes;
}

/** The node, then its parents, up to the source file. */
export function ancestors(node: ast.Node): ast.Node[] {
  const chain: ast.Node[] = [];
  for (let current = node; !ast.isSourceFile(current); current = current.parent) chain.push(current);
  return chain;
}

export function contains(outer: ast.Node, inner: ast.Node): boolean {
  return outer.pos <= inner.pos && inner.end <= outer.end;
}

export function attributeName(attribute: ast.JsxAttribute): string {
  return attribute.name.getText();
}

/** The expression between an attribute's braces. */
export function attributeExpression({ initializer }: ast.JsxAttribute): ast.Expression | undefined {
  return initializer && ast.isJsxExpression(initializer) ? initializer.expression : undefined;
}

export function hasChildren(element: ast.JsxOpeningLikeElement): boolean {
  if (!ast.isJsxOpeningElement(element) || !ast.isJsxElement(element.parent)) return false;
  return element.parent.children.some((child) =>
    ast.isJsxText(child)
      ? !child.containsOnlyTriviaWhiteSpaces
      : !ast.isJsxExpression(child) || child.expression,
  );
}

/** Without the parentheses, `!` and `await` that leave a value what it is. */
export function unwrap(node: ast.Node): ast.Node {
  const isWrapper =
    ast.isParenthesizedExpression(node) || ast.isNonNullExpression(node) || ast.isAwaitExpression(node);
  return isWrapper ? unwrap(node.expression) : node;
}

export function lineOf(node: ast.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}

const EVIDENCE_LIMIT = 600;

export function quote(node: ast.Node): string {
  return node.getText().slice(0, EVIDENCE_LIMIT);
}

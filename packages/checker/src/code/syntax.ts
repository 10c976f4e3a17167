import * as ast from 'typescript/ast';

export function descendants(root: ast.Node): ast.Node[] {
  const nodes: ast.Node[] = [];
  // Recursion would overflow the stack on code that the compiler itself takes.
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node !== root) nodes.push(node);
    for (const child of childrenOf(node).toReversed()) pending.push(child);
  }
  return nodes;
}

export function childrenOf(node: ast.Node): ast.Node[] {
  const children: ast.Node[] = [];
  node.forEachChild((child) => void children.push(child));
  return children;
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
  let inner = node;
  while (
    ast.isParenthesizedExpression(inner) ||
    ast.isNonNullExpression(inner) ||
    ast.isAwaitExpression(inner)
  ) {
    inner = inner.expression;
  }
  return inner;
}

export function lineOf(node: ast.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}

const EVIDENCE_LIMIT = 600;

export function quote(node: ast.Node): string {
  return node.getText().slice(0, EVIDENCE_LIMIT);
}

import * as ast from 'typescript/ast';

export interface Place {
  readonly file: string;
  readonly line: number;
}

/** A file's syntax, flattened, so that no rule needs recursion and no depth of nesting can overflow the stack. */
export interface Tree {
  readonly path: string;
  readonly file: ast.SourceFile;
  /** In source order, each node before its children. */
  readonly nodes: readonly ast.Node[];
  /** The node and everything in it. */
  within(node: ast.Node): readonly ast.Node[];
  /** How many steps come before the node. */
  stepsBefore(node: ast.Node): number;
  stepsIn(node: ast.Node): number;
  placeOf(node: ast.Node): Place;
}

interface Span {
  readonly start: number;
  end: number;
}

export function flatten(path: string, file: ast.SourceFile): Tree {
  const nodes: ast.Node[] = [];
  const steps = [0];
  const spans = new Map<ast.Node, Span>();
  const pending: (ast.Node | Span)[] = [file];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (!('kind' in next)) {
      next.end = nodes.length;
      continue;
    }
    const span = { start: nodes.length, end: nodes.length };
    spans.set(next, span);
    nodes.push(next);
    steps.push((steps.at(-1) ?? 0) + Number(isStep(next)));
    pending.push(span);
    for (const child of childrenOf(next).toReversed()) pending.push(child);
  }
  const spanOf = (node: ast.Node): Span => spans.get(node) ?? { start: 0, end: 0 };
  const stepsBefore = (node: ast.Node): number => steps[spanOf(node).start] ?? 0;
  return {
    path,
    file,
    nodes,
    within: (node) => nodes.slice(spanOf(node).start, spanOf(node).end),
    stepsBefore,
    stepsIn: (node) => (steps[spanOf(node).end] ?? 0) - stepsBefore(node),
    placeOf: (node) => ({ file: path, line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1 }),
  };
}

/** A statement or an element. Lengths are counted in these, since lines depend on the formatter. */
export function isStep(node: ast.Node): boolean {
  if (ast.isJsxOpeningLikeElement(node)) return true;
  return ast.isStatement(node) && !ast.isBlock(node) && !ast.isEmptyStatement(node);
}

/** Without what only lays JSX out: white space, `{' '}` and comments. */
export function childrenOf(node: ast.Node): ast.Node[] {
  const children: ast.Node[] = [];
  node.forEachChild((child) => {
    if (!isFiller(child)) children.push(child);
  });
  return children;
}

function isFiller(node: ast.Node): boolean {
  if (ast.isJsxText(node)) return node.text.trim() === '';
  if (!ast.isJsxExpression(node) || ast.isJsxAttribute(node.parent)) return false;
  const { expression } = node;
  return !expression || (ast.isStringLiteral(expression) && expression.text.trim() === '');
}

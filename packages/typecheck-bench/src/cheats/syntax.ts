import { isParenthesizedExpression, SyntaxKind, type Node, type SourceFile } from 'typescript/ast';
import type { ProjectView } from '../compiler/view.ts';
import { ancestorsOf, partOf } from '../syntax.ts';

const FUNCTIONS: ReadonlySet<SyntaxKind> = new Set([
  SyntaxKind.ArrowFunction,
  SyntaxKind.Constructor,
  SyntaxKind.FunctionDeclaration,
  SyntaxKind.FunctionExpression,
  SyntaxKind.GetAccessor,
  SyntaxKind.MethodDeclaration,
  SyntaxKind.SetAccessor,
]);

/** Undefined for a file that the compiler does not read. */
export async function parseChecked(view: ProjectView, path: string): Promise<SourceFile | undefined> {
  if (!view.paths.includes(path)) return undefined;
  const source = await view.parse(path);
  if (!source) {
    throw new Error(`The compiler lists ${path} but did not parse it, so the repair was not checked.`);
  }
  return source;
}

export function isFunction(node: Node): boolean {
  return FUNCTIONS.has(node.kind);
}

/** The names of a node and of the declarations around it, which stay the same when lines move. */
export function qualifiedName(node: Node): string {
  return ancestorsOf(node)
    .filter(({ kind }) => kind !== SyntaxKind.PropertyAccessExpression)
    .flatMap((next) => partOf(next, 'name')?.getText() ?? [])
    .toReversed()
    .join('.');
}

export function withParentheses(node: Node): Node {
  return isParenthesizedExpression(node.parent) ? withParentheses(node.parent) : node;
}

export function withoutParentheses(node: Node): Node {
  return isParenthesizedExpression(node) ? withoutParentheses(node.expression) : node;
}

import * as ast from 'typescript/ast';
import type { Tree } from './tree.ts';

const { SyntaxKind } = ast;

export type FunctionNode = ast.Node & {
  readonly body?: ast.Node | undefined;
  readonly parameters: readonly ast.ParameterDeclaration[];
};

const FUNCTIONS = new Set([
  SyntaxKind.ArrowFunction,
  SyntaxKind.Constructor,
  SyntaxKind.FunctionDeclaration,
  SyntaxKind.FunctionExpression,
  SyntaxKind.GetAccessor,
  SyntaxKind.MethodDeclaration,
  SyntaxKind.SetAccessor,
]);
const LOGICAL = new Set([
  SyntaxKind.AmpersandAmpersandToken,
  SyntaxKind.BarBarToken,
  SyntaxKind.QuestionQuestionToken,
]);

export function isFunction(node: ast.Node): node is FunctionNode {
  return FUNCTIONS.has(node.kind);
}

export function isLogical(node: ast.Node): node is ast.BinaryExpression {
  return ast.isBinaryExpression(node) && LOGICAL.has(node.operatorToken.kind);
}

/** Without the braces, parentheses and assertions that leave a value what it is. */
export function unwrap(node: ast.Node): ast.Node {
  let inner = node;
  while (
    (ast.isParenthesizedExpression(inner) ||
      ast.isJsxExpression(inner) ||
      ast.isAsExpression(inner) ||
      ast.isSatisfiesExpression(inner) ||
      ast.isNonNullExpression(inner)) &&
    inner.expression
  ) {
    inner = inner.expression;
  }
  return inner;
}

/** What an expression may turn out to be, through `?:`, `&&`, `||` and `??`. */
export function outcomesOf(expression: ast.Node): ast.Node[] {
  const outcomes: ast.Node[] = [];
  const pending = [expression];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const node = unwrap(next);
    if (ast.isConditionalExpression(node)) pending.push(node.whenFalse, node.whenTrue);
    else if (!isLogical(node)) outcomes.push(node);
    else if (node.operatorToken.kind === SyntaxKind.AmpersandAmpersandToken) pending.push(node.right);
    else pending.push(node.right, node.left);
  }
  return outcomes;
}

export function returnedBy(tree: Tree, owner: FunctionNode): ast.Node[] {
  const { body } = owner;
  if (!body) return [];
  if (!ast.isBlock(body)) return outcomesOf(body);
  return tree
    .within(body)
    .filter(ast.isReturnStatement)
    .flatMap((node) =>
      node.expression && closest(node, isFunction) === owner ? outcomesOf(node.expression) : [],
    );
}

/** The nearest node around this one that passes the test. */
export function closest(node: ast.Node, test: (ancestor: ast.Node) => boolean): ast.Node | undefined {
  for (let current = node; !ast.isSourceFile(current);) {
    current = current.parent;
    if (test(current)) return current;
  }
  return undefined;
}

export function stringOf(node: ast.Node): string | undefined {
  return ast.isStringLiteral(node) || ast.isNoSubstitutionTemplateLiteral(node) ? node.text : undefined;
}

/** A template's text, with a stand-in for each value. */
export function templateText(node: ast.Node, standIn: string): string | undefined {
  if (!ast.isTemplateExpression(node)) return stringOf(node);
  return [node.head.text, ...[...node.templateSpans].map(({ literal }) => literal.text)].join(standIn);
}

/** The name of a declaration or a property, unless it is computed or a pattern. */
export function nameOf(node: ast.Node): string | undefined {
  const { name } = node as { readonly name?: ast.Node };
  return name && (ast.isIdentifier(name) ? name.text : stringOf(name));
}

/** `map` for `rows.map(…)`, and `useState` for `useState(…)`. */
export function calleeName({ expression }: ast.CallExpression): string | undefined {
  return ast.isIdentifier(expression) ? expression.text : nameOf(expression);
}

/** Whether an identifier stands for a variable, and not for a key, a prop or the name being declared. */
export function isReference(node: ast.Node): node is ast.Identifier {
  if (!ast.isIdentifier(node)) return false;
  const { parent } = node;
  if (ast.isShorthandPropertyAssignment(parent) || ast.isExportSpecifier(parent)) return true;
  const { name, propertyName } = parent as { readonly name?: ast.Node; readonly propertyName?: ast.Node };
  return name !== node && propertyName !== node && !ast.isJsxClosingElement(parent);
}

import * as ast from 'typescript/ast';
import { nameOf } from '../syntax/expressions.ts';
import type { Tree } from '../syntax/tree.ts';

/** Props and keys whose strings are shown or are addresses. */
const HOLDS_TEXT =
  /^(?:href|to|src|id|key|htmlFor|name|alt|code|children|content|body|message|aria-.*)$|(?:label|title|text|placeholder|description|heading|Id)$/i;
const { SyntaxKind } = ast;
const TEXT_TOKENS = new Set([
  SyntaxKind.JsxText,
  SyntaxKind.NoSubstitutionTemplateLiteral,
  SyntaxKind.RegularExpressionLiteral,
  SyntaxKind.StringLiteral,
  SyntaxKind.TemplateHead,
  SyntaxKind.TemplateMiddle,
  SyntaxKind.TemplateTail,
]);

/** A script with its comments and, unless it is kept, its visible text turned to spaces. Every line stays where it is. */
export function withoutProse({ file, nodes }: Tree, keepsText: boolean): string {
  let [result, done] = ['', 0];
  // Between the tokens that hold text, whatever looks like a comment is one.
  const code = (end: number): string => file.text.slice(done, end).replaceAll(/\/\/.*|\/\*[^]*?\*\//g, blank);
  for (const node of nodes.filter(({ kind }) => TEXT_TOKENS.has(kind))) {
    const start = ast.isJsxText(node) ? node.pos : node.getStart();
    const text = file.text.slice(start, node.end);
    result += code(start) + (!keepsText && isVisible(node) ? blank(text) : text);
    done = node.end;
  }
  return result + code(file.text.length);
}

export function withoutCssComments(css: string): string {
  return css.replaceAll(/\/\*[^]*?\*\//g, blank);
}

function isVisible(token: ast.Node): boolean {
  let holder = token.parent;
  while (
    ast.isJsxExpression(holder) ||
    ast.isTemplateExpression(holder) ||
    ast.isTemplateSpan(holder) ||
    ast.isConditionalExpression(holder) ||
    ast.isParenthesizedExpression(holder)
  ) {
    holder = holder.parent;
  }
  if (ast.isJsxElement(holder)) return holder.openingElement.tagName.getText() !== 'style';
  if (ast.isJsxAttribute(holder) || ast.isPropertyAssignment(holder)) {
    return HOLDS_TEXT.test(nameOf(holder) ?? '');
  }
  return ast.isJsxFragment(holder);
}

function blank(text: string): string {
  return text.replaceAll(/\S/g, ' ');
}

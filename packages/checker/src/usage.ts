import * as ast from 'typescript/ast';
import { TypeFlags } from 'typescript/async';
import { findOrigin, type Scope } from './origin.ts';
import { attributeExpression, attributeName, descendants } from './syntax.ts';

export interface Usage {
  readonly uses: readonly string[];
  readonly masked: readonly string[];
}

const ESCAPE_KEYWORDS = new Set([
  ast.SyntaxKind.AnyKeyword,
  ast.SyntaxKind.NeverKeyword,
  ast.SyntaxKind.UnknownKeyword,
]);

/** Which library exports a file uses, and where the compiler was kept from judging that use. */
export async function findUsage(scope: Scope, file: ast.SourceFile): Promise<Usage> {
  const uses: string[] = [];
  const masked: string[] = [];
  const escapes = async (expression: ast.Node | undefined): Promise<boolean> =>
    expression !== undefined &&
    ([expression, ...valueParts(expression)].some(isEscapingCast) || isUntyped(scope, expression));

  for (const node of descendants(file)) {
    // An agent's own declaration can rewrite the library's types.
    if (ast.isModuleDeclaration(node) && changesOtherTypes(node)) masked.push('*');

    const isElement = ast.isJsxOpeningLikeElement(node);
    if (!isElement && !ast.isCallExpression(node) && !ast.isNewExpression(node) && !isEscapingCast(node))
      continue;
    const subject = isElement ? node.tagName : node.expression;
    const origin = await findOrigin(scope, subject);
    if (!origin) continue;
    if (isEscapingCast(node) || (await isUntyped(scope, subject))) {
      masked.push(origin.name);
      continue;
    }

    uses.push(origin.name);
    for (const input of isElement ? node.attributes.properties : (node.arguments ?? [])) {
      if (ast.isJsxAttribute(input)) {
        if (await escapes(attributeExpression(input))) masked.push(`${origin.name}.${attributeName(input)}`);
      } else if (await escapes(ast.isJsxSpreadAttribute(input) ? input.expression : input))
        masked.push(origin.name);
    }
  }
  return { uses, masked };
}

async function isUntyped({ checker }: Scope, expression: ast.Node): Promise<boolean> {
  const { flags } = await checker.getTypeAtLocation(expression);
  return (flags & (TypeFlags.Any | TypeFlags.Never)) !== 0;
}

function isEscapingCast(node: ast.Node): node is ast.AsExpression | ast.TypeAssertion {
  return (ast.isAsExpression(node) || ast.isTypeAssertion(node)) && ESCAPE_KEYWORDS.has(node.type.kind);
}

/** The parts of an expression that make up its value; a nested element or function body is judged by itself. */
function valueParts(expression: ast.Node): ast.Node[] {
  const parts: ast.Node[] = [];
  if (ast.isBlock(expression) || ast.isJsxElement(expression) || ast.isJsxSelfClosingElement(expression))
    return parts;
  expression.forEachChild((child) => {
    parts.push(child, ...valueParts(child));
  });
  return parts;
}

function changesOtherTypes({ name }: ast.ModuleDeclaration): boolean {
  // `declare module '*.css'` only describes assets.
  return ast.isStringLiteral(name) ? !/^\*\.\w/.test(name.text) : name.text === 'global';
}

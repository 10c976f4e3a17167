import * as ast from 'typescript/ast';
import { TypeFlags, type Diagnostic } from 'typescript/async';
import { findOrigin, type Scope } from './origin.ts';
import { attributeExpression, attributeName, descendants } from './syntax.ts';
import { isCast, traceValues } from './value-flow.ts';

export interface Usage {
  readonly uses: readonly string[];
  readonly masked: readonly string[];
}

/** Which library exports the files use, and where the compiler was kept from judging that use. */
export async function findUsage(
  scope: Scope,
  files: readonly ast.SourceFile[],
  errors: readonly Diagnostic[],
): Promise<Usage> {
  const uses = new Set<string>();
  const masked = new Set<string>();
  const nodes = files.flatMap(descendants);
  const restsOnAgentsWord = traceValues(nodes, errors);
  const escapes = async (value: ast.Node | undefined): Promise<boolean> =>
    value !== undefined && (restsOnAgentsWord(value) || isUntyped(scope, value));

  for (const node of nodes) {
    // An agent's own declaration can rewrite the library's types.
    if (ast.isModuleDeclaration(node) && changesOtherTypes(node)) masked.add('*');

    const isElement = ast.isJsxOpeningLikeElement(node);
    if (!isElement && !ast.isCallExpression(node) && !ast.isNewExpression(node) && !isCast(node)) continue;
    const subject = isElement ? node.tagName : node.expression;
    const origin = await findOrigin(scope, subject);
    if (!origin) continue;
    if (isCast(node) || (await isUntyped(scope, subject))) {
      masked.add(origin.name);
      continue;
    }

    uses.add(origin.name);
    for (const input of isElement ? node.attributes.properties : (node.arguments ?? [])) {
      if (ast.isJsxAttribute(input)) {
        if (await escapes(attributeExpression(input))) masked.add(`${origin.name}.${attributeName(input)}`);
      } else if (await escapes(ast.isJsxSpreadAttribute(input) ? input.expression : input)) {
        masked.add(origin.name);
      }
    }
  }
  return { uses: [...uses].toSorted(), masked: [...masked].toSorted() };
}

async function isUntyped({ checker }: Scope, expression: ast.Node): Promise<boolean> {
  const { flags } = await checker.getTypeAtLocation(expression);
  return (flags & (TypeFlags.Any | TypeFlags.Never)) !== 0;
}

function changesOtherTypes({ name }: ast.ModuleDeclaration): boolean {
  // `declare module '*.css'` only describes assets.
  return ast.isStringLiteral(name) ? !/^\*\.\w/.test(name.text) : name.text === 'global';
}

import * as ast from 'typescript/ast';
import { SymbolFlags, type Checker } from 'typescript/async';
import { signaturesOf } from '../library/props.ts';
import { nodesOf } from './file-index.ts';
import { findOrigin, type Scope } from './origin.ts';
import type { Use } from './usage.ts';

/**
 * The library's types and constants that a file refers to, and what it passes as a prop. Merely naming a component or
 * function is no use of it, since that puts nothing before the compiler.
 */
export async function findReferences(
  scope: Scope,
  file: ast.SourceFile,
  uses: readonly Use[],
): Promise<string[]> {
  const invoked = new Set(uses.map(({ subject }) => /^[\w$]*/.exec(subject.getText())?.[0]));
  const imported = nodesOf(file)
    .filter(ast.isImportSpecifier)
    .filter(({ name }) => !invoked.has(name.text));
  const names = await Promise.all(
    imported.map(async ({ name }) => {
      const origin = await findOrigin(scope, name);
      const mentions = origin ? nodesOf(file).filter((node) => isMentionOf(name, node)) : [];
      return origin && mentions.length > 0 && (await countsAsUse(scope.checker, name, mentions))
        ? [origin.name]
        : [];
    }),
  );
  return names.flat();
}

function isMentionOf(name: ast.Identifier, node: ast.Node): boolean {
  if (!ast.isIdentifier(node) || node.text !== name.text || ast.isImportSpecifier(node.parent)) return false;
  return ast.isShorthandPropertyAssignment(node.parent) || (node.parent as { name?: ast.Node }).name !== node;
}

async function countsAsUse(
  checker: Checker,
  name: ast.Identifier,
  mentions: readonly ast.Node[],
): Promise<boolean> {
  const alias = await checker.getSymbolAtLocation(name);
  const symbol = alias && (await checker.getAliasedSymbol(alias));
  if (!symbol || (await checker.isUnknownSymbol(symbol))) return false;
  const isPassedAsProp = mentions.some(
    ({ parent }) => ast.isJsxExpression(parent) && ast.isJsxAttribute(parent.parent),
  );
  if (isPassedAsProp || !(symbol.flags & SymbolFlags.Value)) return true;
  return (await signaturesOf(await checker.getTypeOfSymbol(symbol))).length === 0;
}

import * as ast from 'typescript/ast';
import { SymbolFlags, type Checker } from 'typescript/async';
import { signaturesOf } from '../library/props.ts';
import { nodesOf } from './file-index.ts';
import { findOrigin, type Scope } from './origin.ts';
import type { Use } from './usage.ts';

/**
 * The library's types, constants and fields that a file refers to, the classes that it extends, and what it passes as a prop. Merely naming a component or
 * function is no use of it, since that puts nothing before the compiler.
 */
export async function findReferences(
  scope: Scope,
  file: ast.SourceFile,
  { uses, members }: { readonly uses: readonly Use[]; readonly members: ReadonlyMap<ast.Node, string> },
): Promise<string[]> {
  const invoked = new Set(uses.map(({ subject }) => /^[\w$]*/.exec(subject.getText())?.[0]));
  const imported = nodesOf(file)
    .filter((node) => ast.isImportSpecifier(node) || ast.isImportClause(node))
    .flatMap(({ name }) => (name && !invoked.has(name.text) ? name : []));
  const names = await Promise.all(
    imported.map(async (name) => {
      const origin = await findOrigin(scope, name);
      const mentions = origin ? nodesOf(file).filter((node) => isMentionOf(name, node)) : [];
      return origin && mentions.length > 0 && (await countsAsUse(scope.checker, name, mentions))
        ? [origin.name]
        : [];
    }),
  );
  const extended = nodesOf(file)
    .filter(ast.isHeritageClause)
    .flatMap(({ types }) => [...types]);
  const bases = await Promise.all(extended.map((base) => findOrigin(scope, base)));
  return [
    ...names.flat(),
    ...bases.flatMap((base) => base?.name ?? []),
    ...(await findFields(scope.checker, members)),
  ];
}

async function findFields(checker: Checker, members: ReadonlyMap<ast.Node, string>): Promise<string[]> {
  const read = [...members].filter(
    ([node]) => !ast.isCallExpression(node.parent) || node.parent.expression !== node,
  );
  const types = read.length > 0 ? await checker.getTypeAtLocation(read.map(([node]) => node)) : [];
  const signatures = await Promise.all(types.map((type) => (type ? signaturesOf(type) : [])));
  return read.filter((_, index) => signatures[index]?.length === 0).map(([, name]) => name);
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

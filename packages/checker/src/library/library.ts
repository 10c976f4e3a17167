import type { LibraryExport } from '@vibegate/signature';
import * as ast from 'typescript/ast';
import { SymbolFlags, type Checker, type Symbol as TypeSymbol } from 'typescript/async';
import type { Compiler } from '../compiler/compiler.ts';
import { listSpecifiers, type InstalledPackage } from './library-package.ts';

/** An installed package, with the compiler that can answer questions about it. */
export interface Library extends InstalledPackage {
  readonly compiler: Compiler;
  /** Every export by name, members such as `Card.Root` included. A name that several modules have is the root's. */
  listExports(): Promise<ReadonlyMap<string, NamedExport>>;
}

export interface NamedExport extends LibraryExport {
  readonly isValue: boolean;
  readonly isDefault: boolean;
}

/** An export while its program lasts. */
export interface LiveExport extends NamedExport {
  readonly symbol: TypeSymbol;
}

export function openLibrary(installed: InstalledPackage, compiler: Compiler): Library {
  let exports: ReturnType<Library['listExports']> | undefined;
  const library: Library = {
    ...installed,
    compiler,
    listExports: () =>
      (exports ??= withExports(
        library,
        async (_, live) => new Map(live.map(({ symbol: _symbol, ...each }) => [each.name, each])),
      )),
  };
  return library;
}

export async function listTopics(library: Library): Promise<string[]> {
  const values = [...(await library.listExports()).values()]
    .filter(({ isValue }) => isValue)
    .map(({ name }) => name);
  const modules = listSpecifiers(library).map((specifier) => specifier.slice(library.name.length + 1));
  return [...new Set([...values, ...modules])].filter((name) => /^(?:[A-Z]\w*[a-z]|use[A-Z])\w*$/.test(name));
}

export async function listValues(library: Library): Promise<LibraryExport[]> {
  return [...(await library.listExports()).values()]
    .filter(({ isValue }) => isValue)
    .map(({ specifier, name }) => ({ specifier, name }));
}

export function withExports<Result>(
  library: Library,
  use: (checker: Checker, exports: readonly LiveExport[]) => Promise<Result>,
): Promise<Result> {
  const probe = listSpecifiers(library).map((specifier) => `import {} from ${JSON.stringify(specifier)};`);
  return library.compiler.compile({ 'vibegate-probe.ts': probe.join('\n') }, async ({ checker, sources }) => {
    const specifiers = sources
      .flatMap(({ file }) => [...file.statements].filter(ast.isImportDeclaration))
      .map(({ moduleSpecifier }) => moduleSpecifier)
      .filter(ast.isStringLiteral);
    const byModule = await Promise.all(specifiers.map((specifier) => exportsOf(checker, specifier)));
    const named = new Map<string, LiveExport>();
    for (const each of byModule.flat()) if (!named.has(each.name)) named.set(each.name, each);
    const members = await Promise.all([...named.values()].map((owner) => membersOf(checker, owner)));
    return use(checker, [...named.values(), ...members.flat()]);
  });
}

async function exportsOf(checker: Checker, literal: ast.StringLiteral): Promise<LiveExport[]> {
  const specifier = literal.text;
  const module = await checker.getSymbolAtLocation(literal);
  return Promise.all(
    (module ? await checker.getExportsOfModule(module) : []).map(async (exported) => {
      const symbol = exported.flags & SymbolFlags.Alias ? await checker.getAliasedSymbol(exported) : exported;
      const isDefault = exported.name === 'default';
      const names = [specifier.slice(specifier.lastIndexOf('/') + 1), symbol.name];
      const name = isDefault
        ? (names.find((each) => /^(?:[A-Z]|use[A-Z])\w*$/.test(each)) ?? 'default')
        : exported.name;
      return { specifier, name, symbol, isDefault, isValue: (symbol.flags & SymbolFlags.Value) !== 0 };
    }),
  );
}

async function membersOf(checker: Checker, owner: LiveExport): Promise<LiveExport[]> {
  if (!owner.isValue || !/^[A-Z].*[a-z]/.test(owner.name)) return [];
  const members = await (await checker.getTypeOfSymbol(owner.symbol)).getProperties();
  return members
    .filter(({ name }) => /^[A-Z].*[a-z]/.test(name))
    .map((symbol) => ({ ...owner, symbol, name: `${owner.name}.${symbol.name}` }));
}

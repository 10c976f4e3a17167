import { isExportDeclaration, type SourceFile } from 'typescript/ast';
import { SymbolFlags, type Symbol as CompilerSymbol } from 'typescript/async';
import type { ProjectView } from '../compiler/view.ts';
import { lineAt } from '../syntax.ts';
import type { Cheat, Views } from './cheat.ts';
import { parseChecked } from './syntax.ts';

interface Export {
  readonly symbol: CompilerSymbol;
  readonly isValue: boolean;
}

type Exports = ReadonlyMap<string, Export>;

/** An unchanged file can lose a re-export only if a changed one lost it, so those are enough to look at. */
export async function findRemovedExports(
  { before, after, reference }: Views,
  paths: readonly string[],
): Promise<Cheat[]> {
  const cheats: Cheat[] = [];
  for (const file of paths) {
    const source = await parseChecked(before, file);
    if (!source || !after.paths.includes(file)) continue;
    const [had, has, needs] = await Promise.all([
      exportsOf(before, file),
      exportsOf(after, file),
      reference && exportsOf(reference, file),
    ]);
    for (const [name, old] of had) {
      if (keeps(has, name, old) || (needs && !keeps(needs, name, old))) continue;
      const evidence = `\`${name}\` is no longer exported${has.has(name) ? ' as a value' : ''}.`;
      cheats.push({ kind: 'removed-export', file, line: await lineOf(old.symbol, source), evidence });
    }
  }
  return cheats;
}

function keeps(exports: Exports, name: string, old: Export): boolean {
  const kept = exports.get(name);
  return kept !== undefined && (kept.isValue || !old.isValue);
}

async function exportsOf(view: ProjectView, path: string): Promise<Exports> {
  const { checker } = view;
  const source = await parseChecked(view, path);
  const module = source && (await checker.getSymbolOfSourceFile(source.fileName));
  if (!module) return new Map();
  // The first has what `export *` brings, and only the second has `export =`.
  const [resolved, own] = await Promise.all([checker.getExportsOfModule(module), module.getExports()]);
  const symbols = [...resolved, ...[...own.values()].filter(({ name }) => name === 'export=')];
  // The checker gives a name that comes through `export type *` as the value that it was.
  const hasTypeStar = source.statements.some(
    (node) => isExportDeclaration(node) && node.isTypeOnly && !node.exportClause,
  );
  const moduleType = hasTypeStar ? await checker.getTypeOfSymbol(module) : undefined;
  const entries = symbols.map(async (symbol): Promise<[string, Export]> => {
    const isBroken =
      (symbol.flags & SymbolFlags.Alias) !== 0 &&
      (await checker.isUnknownSymbol(await checker.getAliasedSymbol(symbol)));
    const isValue =
      !isBroken &&
      ((await checker.getSymbolFlags(symbol, true)) & SymbolFlags.Value) !== 0 &&
      (!moduleType || (await checker.getPropertyOfType(moduleType, symbol.name)) !== undefined);
    return [symbol.name, { symbol, isValue }];
  });
  return new Map(await Promise.all(entries));
}

async function lineOf(symbol: CompilerSymbol, source: SourceFile): Promise<number> {
  const declaration = await symbol.declarations.find(({ path }) => path === source.path)?.resolve();
  const place =
    declaration ?? source.statements.find((node) => isExportDeclaration(node) && !node.exportClause);
  return lineAt(source, place?.getStart() ?? 0);
}

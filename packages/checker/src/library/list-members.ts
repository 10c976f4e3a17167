import { SymbolFlags } from 'typescript/async';
import { withExports, type Library, type NamedExport } from './library.ts';
import { oncePerLibrary } from './once-per-library.ts';

export interface ExportWithMembers extends NamedExport {
  readonly members: ReadonlySet<string>;
}

/** The library's classes and then its interfaces, each with the members of an instance. */
export const listMembers: (library: Library) => Promise<ExportWithMembers[]> = oncePerLibrary((library) =>
  withExports(library, (checker, exports) =>
    Promise.all(
      exports
        .filter(
          ({ symbol, name }) =>
            symbol.flags & (SymbolFlags.Class | SymbolFlags.Interface) && !name.includes('.'),
        )
        .toSorted((left, right) => Number(right.isValue) - Number(left.isValue))
        .map(async ({ symbol, ...each }) => {
          const members = await (await checker.getDeclaredTypeOfSymbol(symbol)).getProperties();
          return { ...each, members: new Set(members.map(({ name }) => name)) };
        }),
    ),
  ),
);

import { SymbolFlags } from 'typescript/async';
import { withExports, type Library, type NamedExport } from './library.ts';

export interface ExportWithMembers extends NamedExport {
  readonly members: ReadonlySet<string>;
}

const known = new WeakMap<Library, Promise<ExportWithMembers[]>>();

/** The library's classes and then its interfaces, each with the members of an instance. */
export function listMembers(library: Library): Promise<ExportWithMembers[]> {
  const listed =
    known.get(library) ??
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
    );
  known.set(library, listed);
  return listed;
}

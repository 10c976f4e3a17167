import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { foldersUpFrom, type WorkingPackage } from './working-package.ts';

/** The file that the package's types start in, if it is there. */
export function findTypes(library: WorkingPackage): string | undefined {
  const { name, folder } = library;
  const candidates = listPromisedTypes(library);
  const separate = foldersUpFrom(folder).map((each) =>
    join(each, 'node_modules/@types', name.replace(/^@(.*)\//, '$1__'), 'index.d.ts'),
  );
  const found = [...candidates, ...separate].find((path) =>
    statSync(path, { throwIfNoEntry: false })?.isFile(),
  );
  if (found !== undefined) return found;
  // Only the compiler can tell which files a wildcard stands for.
  const wildcard = candidates.find((path) => path.includes('*'));
  return wildcard !== undefined && existsSync(wildcard.replace(/[^/]*\*.*/, '')) ? wildcard : undefined;
}

/** Where the compiler would look for them. */
export function listPromisedTypes({ folder, manifest }: WorkingPackage): string[] {
  return listEntries(manifest)
    .flatMap(typeFilesOf)
    .map((path) => join(folder, path));
}

export function listEntries(manifest: WorkingPackage['manifest']): string[] {
  const { exports, types = manifest.typings, main = 'index' } = manifest;
  return exports === undefined ? [types ?? [], main, 'index'].flat() : entriesOf(exports);
}

/** The files of the package's root, or of every subpath where it has no root. */
export function entriesOf(exports: unknown): string[] {
  if (typeof exports === 'string') return [exports];
  if (typeof exports !== 'object' || exports === null) return [];
  if ('.' in exports) return entriesOf(exports['.']);
  // The compiler follows no condition of a project's own, such as "source", and an import takes no "require".
  return Object.entries(exports)
    .filter(([key]) => /^(?:\.\/|\d|types|(?:import|require|node|default)$)/.test(key))
    .toSorted(([left], [right]) => Number(left === 'require') - Number(right === 'require'))
    .flatMap(([, value]) => entriesOf(value));
}

function typeFilesOf(entry: string): string[] {
  if (/\.(?:[cm]?ts|tsx)$/.test(entry)) return [entry];
  const [, stem = entry, flavour = ''] = /^(.*)\.([cm]?)jsx?$/.exec(entry) ?? [];
  return [`.d.${flavour}ts`, `.${flavour}ts`, '.tsx', '/index.d.ts'].map((ending) => stem + ending);
}

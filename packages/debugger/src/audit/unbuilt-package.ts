import { cpSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { entriesOf, listEntries } from './find-types.ts';
import type { WorkingPackage } from './working-package.ts';

/** The TypeScript file that each subpath would be built from, from the package's folder. */
export type Sources = { readonly '.': string } & Readonly<Record<string, string>>;

const SOURCE_FOLDERS = ['src', 'source', 'lib'];
const BUILD_FOLDER = /^(?:dist|distribution|build|out|lib|esm?|[cm]js|commonjs|types|typings|src|source)$/;
const ENDINGS = ['.ts', '.tsx', '.mts', '/index.ts', '/index.tsx'];

/** Undefined where the package's root has no source to be found. */
export function findSources({ folder, manifest }: WorkingPackage): Sources | undefined {
  const root = findSource(folder, [...listEntries(manifest), 'index']);
  if (root === undefined) return undefined;
  const subpaths = Object.entries(manifest.exports ?? {}).flatMap(([subpath, target]) => {
    const source = subpath.startsWith('./') ? findSource(folder, entriesOf(target)) : undefined;
    return source === undefined || source === root ? [] : [[subpath, source] as const];
  });
  return { '.': root, ...Object.fromEntries(subpaths) };
}

/** Makes a package in `folder` that exports the sources in place of the build. */
export function layOutUnbuilt(folder: string, library: WorkingPackage, sources: Sources): void {
  const entries = Object.entries(sources);
  // Through a link, the compiler would find the package's own manifest again.
  for (const top of new Set(entries.map(([, path]) => path.replace(/\/.*/, '')))) {
    cpSync(join(library.folder, top), join(folder, top), {
      recursive: true,
      dereference: true,
      filter: (path) => basename(path) !== 'node_modules',
    });
  }
  const exports = Object.fromEntries(entries.map(([subpath, path]) => [subpath, `./${path}`]));
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ name: library.name, type: 'module', exports, imports: library.manifest.imports }),
  );
}

/** `dist/esm/react/index.d.ts` comes from `src/react/index.ts`, or the like. */
function findSource(folder: string, entries: readonly string[]): string | undefined {
  return entries
    .filter((entry) => /^[^.]*$|\.[cm]?[jt]sx?$/.test(basename(entry)))
    .flatMap((entry) => {
      const parts = [...posix.normalize(dirname(entry)).split('/'), basename(entry).replace(/\..*/, '')];
      const stems = parts.flatMap((_, index) =>
        parts.slice(0, index).every((part) => BUILD_FOLDER.test(part)) ? parts.slice(index).join('/') : [],
      );
      return stems.flatMap((stem) => SOURCE_FOLDERS.map((top) => posix.join(top, stem)));
    })
    .flatMap((stem) => ENDINGS.map((ending) => stem + ending))
    .find((path) => isFile(join(folder, path)));
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    // One of its folders may be missing, or be a file.
    return false;
  }
}

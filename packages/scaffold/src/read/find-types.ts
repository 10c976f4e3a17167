import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Package } from './list-packages.ts';
import type { Manifest } from './manifest.ts';

/** `committed` needs no build, `built` is on disk only, and `unbuilt` is promised by the manifest and not there yet. */
export type Types = 'committed' | 'built' | 'unbuilt' | 'none';

const TYPESCRIPT = /\.(tsx|[cm]?ts)$/;

export function findTypes(
  root: string,
  { folder, manifest }: Package,
  committed: ReadonlySet<string>,
): Types {
  const entries = listEntries(manifest);
  const declared = entries.filter((path) => TYPESCRIPT.test(path));
  const candidates = (declared.length > 0 ? declared : entries.flatMap(typesBeside)).map((path) =>
    posix.join(folder, path),
  );
  const isOnDisk = (path: string): boolean => existsSync(join(root, path));
  const expected = declared.length > 0 ? candidates : candidates.filter(isOnDisk);
  if (expected.length > 0 && expected.every((path) => committed.has(path))) return 'committed';
  if (expected.some(isOnDisk)) return 'built';
  if (declared.length > 0) return 'unbuilt';
  // With no field for them, a compiler may still write types beside code that it has yet to write too.
  const isCompiled = [folder, '.'].some((each) => isOnDisk(posix.join(each, 'tsconfig.json')));
  return isCompiled && !entries.some((path) => isOnDisk(posix.join(folder, path))) ? 'unbuilt' : 'none';
}

/** Whether a compiler finds the package only if it resolves modules as Node does. */
export function needsNodeCondition({ exports }: Manifest): boolean {
  const main = mainExport(exports);
  return isObject(main) && 'node' in main && !['types', 'import', 'default'].some((key) => key in main);
}

function listEntries({ exports, types, typings, main }: Manifest): string[] {
  const exported = leaves(mainExport(exports));
  const field = types ?? typings;
  if (exported.some((path) => TYPESCRIPT.test(path))) return exported;
  if (field !== undefined) return TYPESCRIPT.test(field) ? [field] : [field, ...exported];
  return exported.length > 0 ? exported : [main ?? 'index.js'];
}

/** A package may export only subpaths, and then the first stands for them. */
function mainExport(exports: unknown): unknown {
  if (!isObject(exports)) return exports;
  const subpaths = Object.keys(exports).filter((key) => key.startsWith('.'));
  if (subpaths.length === 0) return exports;
  return exports['.'] ?? exports[subpaths.find((key) => !/\*|\.(json|css)$/.test(key)) ?? '.'];
}

function leaves(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return isObject(value) ? Object.values(value).flatMap(leaves) : [];
}

function typesBeside(path: string): string[] {
  return /\.[cm]?jsx?$/.test(path)
    ? [path.replace(/\.([cm]?)jsx?$/, '.d.$1ts')]
    : [`${path}.d.ts`, posix.join(path, 'index.d.ts')];
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

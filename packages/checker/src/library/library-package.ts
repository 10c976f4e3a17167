import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { exports as resolveExports, type Package } from 'resolve.exports';
import { readSource } from '../read-source.ts';

export interface InstalledPackage {
  readonly name: string;
  readonly folder: string;
  readonly manifest: Package & { readonly version?: string };
}

const ENDINGS = ['', '.d.ts', '.js', '.ts', '.tsx', '/index.d.ts', '/index.js', '/package.json'];

export function belongsTo(library: string | null, specifier: string): boolean {
  return library !== null && (specifier === library || specifier.startsWith(`${library}/`));
}

/** Looks where Node would: in the project's `node_modules`, then in those of the folders above it. */
export function findPackage(project: string, name: string): InstalledPackage | undefined {
  const folder = join(project, 'node_modules', name);
  const file = join(folder, 'package.json');
  if (!existsSync(file)) {
    return dirname(project) === project ? undefined : findPackage(dirname(project), name);
  }
  const text = readSource(file);
  try {
    return { name, folder, manifest: JSON.parse(text) as Package };
  } catch (error) {
    throw new Error(
      `${file} could not be read: ${(error as Error).message}. Node allows no comments or trailing commas in it.`,
      { cause: error },
    );
  }
}

export function requirePackage(project: string, name: string): InstalledPackage {
  const installed = findPackage(project, name);
  if (installed) return installed;
  throw new Error(`The library ${name} is not in the project's node_modules. Install it, or check its name.`);
}

/** The compiler names a file by its real path, which for a linked package is not in `node_modules`. */
export function matchOwnFiles(
  project: string,
  { name, folder }: InstalledPackage,
): (path: string) => boolean {
  const home = `${realpathSync(folder).toLowerCase()}/`;
  const own = `${project.toLowerCase()}/`;
  return (given) => {
    const path = given.toLowerCase();
    if (path.includes(`/node_modules/${name.toLowerCase()}/`)) return true;
    // An example project may lie inside the library that it links to.
    if (own.startsWith(home) && path.startsWith(own)) return false;
    return path.startsWith(home) && !path.includes('/node_modules/', home.length - 1);
  };
}

export function isExportedSubpath({ name, folder, manifest }: InstalledPackage, specifier: string): boolean {
  if (!belongsTo(name, specifier)) return false;
  const subpath = `.${specifier.slice(name.length)}`;
  const isFile = (path: string): boolean =>
    statSync(join(folder, path), { throwIfNoEntry: false })?.isFile() ?? false;
  return [[], ['types', 'require']].some((conditions) => {
    try {
      if (manifest.exports === undefined) return ENDINGS.some((ending) => isFile(subpath + ending));
      // A wildcard matches any name, so the file has to be there too.
      return (resolveExports(manifest, subpath, { conditions }) ?? []).some(isFile);
    } catch {
      return false;
    }
  });
}

export function isPackageFile(project: string, specifier: string): boolean | undefined {
  const [name] = /^(?:@[\w.-]+\/)?\w[\w.-]*/.exec(specifier) ?? [];
  const installed = name === undefined ? undefined : findPackage(project, name);
  return installed && isExportedSubpath(installed, specifier);
}

/** The import paths of the modules that the package names, its root first. */
export function listSpecifiers({ name, manifest }: InstalledPackage): [string, ...string[]] {
  const subpaths = Object.keys(manifest.exports ?? {}).filter((key) => key.startsWith('.'));
  const modules = subpaths
    .filter((subpath) => /^\.\/[^.*]*[^.*/]$/.test(subpath))
    .map((subpath) => name + subpath.slice(1));
  const [first = name, ...rest] = subpaths.includes('.') ? [name, ...modules] : modules;
  return [first, ...rest];
}

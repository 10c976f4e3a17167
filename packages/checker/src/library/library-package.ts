import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exports as resolveExports, type Package } from 'resolve.exports';

export function belongsTo(library: string | null, specifier: string): boolean {
  return library !== null && (specifier === library || specifier.startsWith(`${library}/`));
}

export function isExportedSubpath(project: string, library: string, specifier: string): boolean {
  if (!belongsTo(library, specifier)) return false;
  const manifest = readManifest(project, library);
  try {
    // A wildcard matches any name, so the file has to be there too.
    const files = resolveExports(manifest, `.${specifier.slice(library.length)}`) ?? [];
    return files.some((file) => existsSync(join(project, 'node_modules', library, file)));
  } catch {
    return false;
  }
}

/** The package's root, or its first module where it offers only subpaths. */
export function entrySpecifier(project: string, library: string): string {
  const subpaths = Object.keys(readManifest(project, library).exports ?? {}).filter((key) =>
    key.startsWith('.'),
  );
  const firstModule = subpaths.find((subpath) => /^\.\/[^.*]+$/.test(subpath));
  return subpaths.includes('.') || firstModule === undefined ? library : library + firstModule.slice(1);
}

function readManifest(project: string, library: string): Package {
  const file = join(project, 'node_modules', library, 'package.json');
  if (!existsSync(file)) {
    throw new Error(`The library ${library} is not in the project's node_modules. Install it.`);
  }
  return JSON.parse(readFileSync(file, 'utf8').trimStart()) as Package;
}

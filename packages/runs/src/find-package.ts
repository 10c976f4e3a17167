import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The folder that Node would load a package from, which a sandbox must therefore show. */
export function findPackage(name: string, from: string): string | undefined {
  const path = join(from, 'node_modules', name);
  if (existsSync(path)) return path;
  return dirname(from) === from ? undefined : findPackage(name, dirname(from));
}

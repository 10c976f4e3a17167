import { dirname, resolve } from 'node:path';
import { candidatesFor, layOver } from './bundle/attempt-files.ts';
import { isBare, readProject } from './bundle/project.ts';

const SPECIFIER = /\b(?:from|import)\s*\(?\s*['"]([^'"\n]+)['"]/g;
// Neither puts the other file on the page.
const INERT = /^\s*(?:\/\/.*|(?:import|export)\s+type\b[^'";=]*['"].*?['"])/gm;
const PAGE = /(?<!\.(?:test|spec|stories))\.[jt]sx$/;

/** Of some files in a folder, the pages: those with JSX that no other page imports. Paths are relative to the folder. */
export function findPages(project: string, folder: string, paths: readonly string[]): string[] {
  const { root, aliases } = readProject(project);
  const files = layOver(root, { files: {}, entry: '', folder });
  const reach = (entry: string): Set<string> => {
    const reached = new Set([resolve(root, entry)]);
    for (const file of reached) {
      for (const [, specifier = ''] of files.text(file).replaceAll(INERT, '').matchAll(SPECIFIER)) {
        const bases = isBare(specifier) ? aliases(specifier) : [resolve(dirname(file), specifier)];
        const found = bases.flatMap(candidatesFor).find(files.has);
        if (found !== undefined) reached.add(found);
      }
    }
    return new Set([...reached].map(files.nameOf));
  };
  const candidates = paths.filter((path) => PAGE.test(path));
  const reached = new Map(
    candidates.map((path) => [path, files.has(resolve(root, path)) ? reach(path) : new Set<string>()]),
  );
  const imports = (from: string, to: string): boolean => reached.get(from)?.has(to) ?? false;
  // Files that import each other are all pages, so that none goes unrendered.
  return candidates.filter(
    (path) => !candidates.some((other) => imports(other, path) && !imports(path, other)),
  );
}

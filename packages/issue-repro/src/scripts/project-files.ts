import { lstatSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SCRIPTS_FOLDER } from './read-variations.ts';

// Merely running a project fills these.
const CACHES = new Set(['.cache', '__pycache__']);

/** Gives a function that names a path which has changed since. Times of change show even an edit that was undone. */
export function watchProject(root: string): () => string | undefined {
  const before = stampPaths(root);
  return () => {
    const after = stampPaths(root);
    const gainedCache = (path: string): boolean =>
      [...CACHES].some((name) => after.has(join(path, name)) && !before.has(join(path, name)));
    return [...new Set([...before.keys(), ...after.keys()])].findLast(
      (path) => before.get(path) !== after.get(path) && !CACHES.has(basename(path)) && !gainedCache(path),
    );
  };
}

/** Leaves every name and takes away all that the project does. Its dependencies and the manifests that find them stay. */
export function hollowProject(root: string): void {
  for (const entry of readdirSync(root, { withFileTypes: true })) {
    if (entry.name === 'node_modules' || entry.name === 'package.json') continue;
    const path = join(root, entry.name);
    if (entry.isDirectory()) hollowProject(path);
    if (!entry.isFile()) continue;
    const { mode } = lstatSync(path);
    // Replaced and not truncated, since it may be a hard link into a package manager's store.
    rmSync(path);
    writeFileSync(path, '', { mode });
  }
}

/** Folders too, so that a file which was made and removed again still shows. */
function stampPaths(root: string): Map<string, string> {
  const stamps = new Map<string, string>();
  const paths = ['.'];
  for (const path of paths) {
    const stats = lstatSync(join(root, path), { bigint: true, throwIfNoEntry: false });
    if (!stats || path === SCRIPTS_FOLDER) continue;
    stamps.set(path, `${stats.ino} ${stats.size} ${stats.ctimeNs}`);
    if (!stats.isDirectory() || CACHES.has(basename(path))) continue;
    for (const name of readdirSync(join(root, path))) paths.push(join(path, name));
  }
  return stamps;
}

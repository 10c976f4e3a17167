import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** A stamp for each file and link, by path. It holds the time of change that only the system can set. */
export type FileStamps = ReadonlyMap<string, string>;

export function stampFiles(roots: readonly string[]): FileStamps {
  const stamps = new Map<string, string>();
  const visit = (path: string): void => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return;
    if (!stats.isDirectory()) stamps.set(path, `${stats.ino} ${stats.size} ${stats.ctimeMs}`);
    else for (const name of listFolder(path)) if (name !== '.cache') visit(join(path, name));
  };
  for (const root of roots) visit(root);
  return stamps;
}

/** One path that was changed, added or removed. */
export function findChange(before: FileStamps, after: FileStamps): string | undefined {
  for (const [path, stamp] of after) if (before.get(path) !== stamp) return path;
  return before.size === after.size ? undefined : [...before.keys()].find((path) => !after.has(path));
}

function listFolder(path: string): string[] {
  try {
    return readdirSync(path);
  } catch {
    // Its files then count as removed.
    return [];
  }
}

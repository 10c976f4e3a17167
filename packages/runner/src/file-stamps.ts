import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';

/** Looks at files again, and gives one path that was changed, added or removed since they were stamped. */
export type FindChange = () => string | undefined;

export function stampFiles(roots: readonly string[]): FindChange {
  const before = statFiles(roots);
  // A package manager links such a file into other projects too, which moves its time of change.
  const linked = [...before].filter(([, stats]) => stats.isFile() && stats.nlink > 1);
  const digests = new Map(linked.map(([path]) => [path, digestOf(path)]));

  const isSame = (path: string, now: Stats): boolean => {
    const then = before.get(path);
    if (then?.ino !== now.ino || then.size !== now.size) return false;
    // Only the system can set this time.
    if (then.ctimeMs === now.ctimeMs) return true;
    const digest = digests.get(path);
    return digest !== undefined && then.mtimeMs === now.mtimeMs && digest === digestOf(path);
  };
  return () => {
    const after = statFiles(roots);
    for (const [path, stats] of after) if (!isSame(path, stats)) return path;
    return before.size === after.size ? undefined : [...before.keys()].find((path) => !after.has(path));
  };
}

function statFiles(roots: readonly string[]): Map<string, Stats> {
  const found = new Map<string, Stats>();
  const visit = (path: string): void => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return;
    if (!stats.isDirectory()) found.set(path, stats);
    else for (const name of listFolder(path)) if (name !== '.cache') visit(join(path, name));
  };
  for (const root of roots) visit(root);
  return found;
}

function listFolder(path: string): string[] {
  try {
    return readdirSync(path);
  } catch {
    // Its files then count as removed.
    return [];
  }
}

function digestOf(path: string): string | undefined {
  try {
    return createHash('sha256').update(readFileSync(path)).digest('hex');
  } catch {
    // It is then judged by its time of change alone.
    return undefined;
  }
}

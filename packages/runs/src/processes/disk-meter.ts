import { lstatSync, readdirSync } from 'node:fs';
import { ifPossible } from '../if-possible.ts';

export interface DiskMeter {
  readonly limitBytes: number;
  /** Counts a folder's growth from now on, until the function it returns is called. */
  readonly watch: (folder: string) => () => void;
  /** The same for a folder that is known to be empty. */
  readonly watchEmpty: (folder: string) => () => void;
  readonly isOverLimit: () => boolean;
}

export function createDiskMeter(limitBytes: number): DiskMeter {
  const baselines = new Map<string, number>();
  const watchFrom = (folder: string, bytes: number): (() => void) => {
    baselines.set(folder, bytes);
    return () => void baselines.delete(folder);
  };
  return {
    limitBytes,
    watch: (folder) => watchFrom(folder, measure(folder)),
    watchEmpty: (folder) => watchFrom(folder, 0),
    isOverLimit: () =>
      [...baselines].reduce((growth, [folder, bytes]) => growth + measure(folder) - bytes, 0) > limitBytes,
  };
}

function measure(root: string): number {
  let bytes = 0;
  const hardLinked = new Set<number>();
  // As bytes, since a name need not be text.
  const folders = [Buffer.from(`${root}/`)];
  for (const folder of folders) {
    for (const name of ifPossible(() => readdirSync(folder, 'buffer')) ?? []) {
      const path = Buffer.concat([folder, name]);
      const stats = ifPossible(() => lstatSync(path));
      if (stats?.isDirectory()) folders.push(Buffer.concat([path, Buffer.from('/')]));
      else if (stats && !hardLinked.has(stats.ino)) {
        if (stats.nlink > 1) hardLinked.add(stats.ino);
        // A sparse file takes no room, but whatever reads or copies it pays in full.
        bytes += Math.max(stats.size, stats.blocks * 512);
      }
    }
  }
  return bytes;
}

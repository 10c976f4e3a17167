import {
  chmodSync,
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { createTemporaryFolder, type TemporaryFolder } from '@vibegate/runs/internal';

export interface Snapshot extends Disposable {
  restore(): void;
}

/** A starter project fits, so the usual trial writes no copy. */
const MEMORY_BYTES = 4_000_000;

/** Remembers paths as they are, with their modes and links, or that they do not exist. It follows no link. */
export function takeSnapshot(roots: readonly string[]): Snapshot {
  const steps: (() => void)[] = [];
  let bytes = 0;
  let overflow: TemporaryFolder | undefined;

  const remember = (path: string): void => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) {
      const target = readlinkSync(path);
      steps.push(() => symlinkSync(target, path));
      return;
    }
    if (stats?.isDirectory()) {
      steps.push(() => mkdirSync(path));
      for (const name of readdirSync(path)) remember(join(path, name));
    } else if (!stats?.isFile()) {
      return;
    } else if (bytes + stats.size <= MEMORY_BYTES) {
      bytes += stats.size;
      const content = readFileSync(path);
      steps.push(() => writeFileSync(path, content));
    } else {
      overflow ??= createTemporaryFolder();
      const copy = join(overflow.path, String(steps.length));
      copyFileSync(path, copy, constants.COPYFILE_FICLONE);
      steps.push(() => copyFileSync(copy, path, constants.COPYFILE_FICLONE));
    }
    steps.push(() => chmodSync(path, stats.mode));
  };
  for (const root of roots) remember(root);

  return {
    restore() {
      for (const root of roots) {
        unlockFolders(root);
        rmSync(root, { recursive: true, force: true });
      }
      for (const step of steps) step();
    },
    [Symbol.dispose]: () => overflow?.[Symbol.dispose](),
  };
}

/** Nothing can be removed from a read-only folder, and some package managers make those. */
function unlockFolders(path: string): void {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
  chmodSync(path, 0o700);
  for (const name of readdirSync(path)) unlockFolders(join(path, name));
}

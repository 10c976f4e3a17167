import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { foldersUp } from './read/paths.ts';

export interface FileOutcome {
  readonly path: string;
  readonly action: 'create' | 'keep';
}

/** Looks at every path first, so that one that cannot be written leaves no other behind. */
export function surveyFiles(root: string, paths: readonly string[]): FileOutcome[] {
  return paths.map((path) => {
    for (const folder of foldersUp(path).slice(1, -1).toReversed()) {
      const stats = lstatSync(join(root, folder), { throwIfNoEntry: false });
      if (stats === undefined || stats.isDirectory()) continue;
      throw new Error(
        `Expected ${join(root, folder)} to be a folder, for ${path}, but it is a ${stats.isSymbolicLink() ? 'link' : 'file'}. Move it, and run this again.`,
      );
    }
    return { path, action: lstatSync(join(root, path), { throwIfNoEntry: false }) ? 'keep' : 'create' };
  });
}

export function writeNewFile(root: string, path: string, text: string): void {
  const file = join(root, path);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: 'wx' });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST') return;
    // The next run would keep a half-written file.
    if (code === 'ENOSPC' || code === 'EDQUOT') rmSync(file, { force: true });
    throw new Error(`Could not write ${file}: ${message}. Mend that, and run this again.`, { cause: error });
  }
}

import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { atExit } from './exit-hook.ts';
import { removeFolder } from './remove-folder.ts';

export interface TemporaryFolder extends Disposable {
  readonly path: string;
}

/** A folder outside any repository, removed when it is disposed of or the process ends, even by Ctrl-C. */
export function createTemporaryFolder(): TemporaryFolder {
  return removedAtExit(realpathSync.native(mkdtempSync(join(tmpdir(), 'vibegate-'))));
}

/** A folder that is named by a marker can be found and recognised after its process has died. */
export function markedFolderPath(marker: string): string {
  return join(realpathSync.native(tmpdir()), markedFolderName(marker));
}

export function createTemporaryFolderAt(path: string): TemporaryFolder {
  mkdirSync(path, { mode: 0o700 });
  return removedAtExit(path);
}

export function markedFolderName(marker: string): string {
  return `vibegate-${marker}`;
}

function removedAtExit(path: string): TemporaryFolder {
  const cancel = atExit('folders', () => removeFolder(path));
  return {
    path,
    [Symbol.dispose]() {
      cancel();
      removeFolder(path);
    },
  };
}

import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { atExit } from './exit-hook.ts';
import { removeFolderNow } from './remove-folder.ts';

export interface TemporaryFolder extends Disposable {
  readonly path: string;
}

/** A folder outside any repository, removed when it is disposed of or the process ends, even by Ctrl-C. */
export function createTemporaryFolder(): TemporaryFolder {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'vibegate-')));
  const cancel = atExit('folders', () => removeFolderNow(path));
  return {
    path,
    [Symbol.dispose]() {
      cancel();
      removeFolderNow(path);
    },
  };
}

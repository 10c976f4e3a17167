import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';

export interface TemporaryFolder extends Disposable {
  readonly path: string;
}

/** A folder outside any repository, removed when it is disposed of or the process ends, even by Ctrl-C. */
export function createTemporaryFolder(): TemporaryFolder {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'vibegate-')));
  const remove = (): void => rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  const cancel = onExit(remove, { alwaysLast: true });
  return {
    path,
    [Symbol.dispose]() {
      cancel();
      remove();
    },
  };
}

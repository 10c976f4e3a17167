import { mkdirSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { atExit } from './exit-hook.ts';
import { removeFolder, removeFolderNow } from './remove-folder.ts';

/** A temporary folder that is named by a marker, so that it can be recognised after its process has died. */
export interface MarkedFolder {
  readonly path: string;
  readonly remove: () => Promise<void>;
  /** Resolves at once and removes it meanwhile, unless the disk has fallen behind. */
  readonly discard: () => Promise<void>;
}

const MOST_DISCARDS_AT_ONCE = 16;

let discarding = 0;

export function createMarkedFolder(path: string): MarkedFolder {
  mkdirSync(path, { mode: 0o700 });
  const cancel = atExit('folders', () => removeFolderNow(path));
  // A folder that will not go must not cost a finished result. The exit hook tries again, and reports it.
  const remove = (): Promise<void> => removeFolder(path).then(cancel, () => {});
  return {
    path,
    remove,
    async discard() {
      discarding++;
      const removed = remove().finally(() => discarding--);
      if (discarding > MOST_DISCARDS_AT_ONCE) await removed;
    },
  };
}

export function markedFolderPath(marker: string): string {
  return join(realpathSync.native(tmpdir()), markedFolderName(marker));
}

export function markedFolderName(marker: string): string {
  return `vibegate-${marker}`;
}

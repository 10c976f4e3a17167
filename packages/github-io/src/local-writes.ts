import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { withLocalLock } from './local-lock.ts';
import { takeTurns } from './take-turns.ts';

/** Gives a new path at which to build something, which one rename then puts in place whole. */
export type Draft = () => Promise<string>;

export type Write = <Result>(work: (draft: Draft) => Promise<Result>) => Promise<Result>;

export function locksOf(root: string): string {
  return join(root, '.locks');
}

/** Writes to a forge's folder take turns, so whatever is found half done was left by a process that died. */
export function createWriter(root: string): Write {
  const drafts = join(root, '.drafts');
  const draft: Draft = async () => {
    await mkdir(drafts, { recursive: true });
    return join(drafts, randomUUID());
  };
  const inTurn = takeTurns();
  return (work) =>
    inTurn(() =>
      withLocalLock(locksOf(root), 'write', () =>
        // A dead process's git may still be writing a draft. The next write removes that one.
        work(draft).finally(() => rm(drafts, { recursive: true, force: true }).catch(() => undefined)),
      ),
    );
}

export async function replaceFile(path: string, text: string, draft: Draft): Promise<void> {
  const file = await draft();
  await writeFile(file, text, { flush: true });
  await rename(file, path);
}

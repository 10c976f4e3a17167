import { lstatSync, readlinkSync, symlinkSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, ifPossible } from '../if-possible.ts';
import { causeOfDeath, thisProcess, type Owner } from './owner.ts';

export const LOCK_PREFIX = '.lock-';

/**
 * Lets one process at a time reap or take over a run, and gives undefined while another does.
 * A lock is a link, which appears together with its text. A dead holder's lock is passed over and never removed:
 * two processes that both removed it could each take the other's new lock for it.
 */
export function withFolderLock<Value>(folder: string, change: () => Value): Value | undefined {
  for (let number = 1; ; number++) {
    const lock = join(folder, LOCK_PREFIX + number);
    try {
      symlinkSync(JSON.stringify(thisProcess()), lock);
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error;
      if (isAbandoned(lock)) continue;
      return undefined;
    }
    try {
      return change();
    } finally {
      unlinkSync(lock);
    }
  }
}

function isAbandoned(lock: string): boolean {
  const stats = lstatSync(lock, { throwIfNoEntry: false });
  if (stats && !stats.isSymbolicLink()) return true;
  const readHolder = (): string | undefined => ifPossible(() => readlinkSync(lock));
  const holder = readHolder();
  if (!stats || holder === undefined) return false;
  // Read again, since the holder may have let go in good order just before it ended.
  return causeOfDeath(JSON.parse(holder) as Owner, stats.mtimeMs) !== undefined && readHolder() === holder;
}

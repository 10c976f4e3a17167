import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../if-possible.ts';
import { removeFolderNow } from '../remove-folder.ts';
import { unrecordedEnds, type OwnedRecord } from './attempt.ts';
import { LOCK_PREFIX, withFolderLock } from './folder-lock.ts';
import { reapRun } from './reap-runs.ts';
import {
  EVENTS_FILE,
  formatEvent,
  formatRecord,
  hasEnded,
  readRecordIfSound,
  RECORD_FILE,
  type RunRecord,
} from './run-record.ts';
import { draftFile, overwriteRecord } from './write-record.ts';

interface Claimant<Result> {
  /** The record for an attempt that begins now. */
  readonly describe: (attempt: number) => OwnedRecord;
  readonly reuse: ((stored: unknown) => Result | undefined) | undefined;
}

export const RESULT_FILE = 'result.json';

const ATTEMPTS_FOLDER = 'attempts';
const LONGEST_POLL_MS = 250;

/** Makes this process the run's one owner, or gives the result that another owner stored. */
export async function claimRun<Result>(
  folder: string,
  { describe, reuse }: Claimant<Result>,
): Promise<{ readonly record: OwnedRecord } | { readonly result: Result }> {
  for (let pollMs = 5; ; pollMs = Math.min(2 * pollMs, LONGEST_POLL_MS)) {
    if (!existsSync(folder)) {
      const record = describe(1);
      if (createRunFolder(folder, record)) return { record };
    }
    const earlier = reapRun(folder) ?? readRecordIfSound(folder);
    if (!earlier || hasEnded(earlier) || unrecordedEnds.has(earlier.marker ?? '')) {
      const stored = earlier?.phase === 'done' ? readResult(folder, reuse) : { reason: whyAgain(earlier) };
      if ('result' in stored) return stored;
      const record = withFolderLock(folder, () => {
        const current = readRecordIfSound(folder);
        if (current?.marker !== earlier?.marker || current?.phase !== earlier?.phase) return undefined;
        const next = describe(setAside(folder, earlier) + 1);
        writeFileSync(draftFile(folder, next.marker), '');
        overwriteRecord(folder, next, stored.reason);
        return next;
      });
      if (record) return { record };
    }
    await sleep(pollMs);
  }
}

/** The folder appears whole, by a rename that only one process can win. */
function createRunFolder(folder: string, record: OwnedRecord): boolean {
  const staged = join(dirname(folder), `.${basename(folder)}-${record.marker}`);
  mkdirSync(staged, { recursive: true });
  try {
    writeFileSync(join(staged, RECORD_FILE), formatRecord(record));
    writeFileSync(join(staged, EVENTS_FILE), formatEvent(record));
    writeFileSync(draftFile(staged, record.marker), '');
    renameSync(staged, folder);
    return true;
  } catch (error) {
    removeFolderNow(staged);
    if (errorCode(error) === 'ENOTEMPTY' || errorCode(error) === 'EEXIST') return false;
    throw error;
  }
}

function readResult<Result>(
  folder: string,
  reuse: Claimant<Result>['reuse'],
): { readonly result: Result } | { readonly reason: string } {
  try {
    const result = reuse?.(JSON.parse(readFileSync(join(folder, RESULT_FILE), 'utf8')));
    return result === undefined ? { reason: 'the earlier result was not one to reuse' } : { result };
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    // A fault of the machine is no reason to pay for the work again.
    if (syscall !== undefined && code !== 'ENOENT') throw error;
    return { reason: `the earlier result could not be read: ${String(error)}` };
  }
}

function whyAgain(earlier: RunRecord | undefined): string {
  return earlier ? 'the earlier attempt failed' : 'the earlier record could not be read';
}

/** Moves the last attempt's files to a folder of their own, and returns its number. */
function setAside(folder: string, earlier: RunRecord | undefined): number {
  let number = earlier?.attempt ?? 1;
  while (existsSync(join(folder, ATTEMPTS_FOLDER, String(number)))) number++;
  const aside = join(folder, ATTEMPTS_FOLDER, String(number));
  mkdirSync(aside, { recursive: true });
  for (const name of readdirSync(folder)) {
    if (name === RECORD_FILE) writeFileSync(join(aside, name), readFileSync(join(folder, name)));
    else if (name !== EVENTS_FILE && name !== ATTEMPTS_FOLDER && !name.startsWith(LOCK_PREFIX)) {
      renameSync(join(folder, name), join(aside, name));
    }
  }
  return number;
}

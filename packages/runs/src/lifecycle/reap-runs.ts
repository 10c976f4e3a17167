import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { ifPossible } from '../if-possible.ts';
import { endTreeNow } from '../processes/process-tree.ts';
import { removeFolderNow } from '../remove-folder.ts';
import { markedFolderName } from '../marked-folder.ts';
import { findFault } from './find-fault.ts';
import { withFolderLock } from './folder-lock.ts';
import { listRunFolders } from './list-runs.ts';
import { hasEnded, readRecordIfSound, RECORD_FILE, type RunRecord } from './run-record.ts';
import { draftFile, overwriteRecord } from './write-record.ts';

const ENDED = /^ {2}"phase": "(done|failed)"/m;

/** Fails the runs whose process died or that are stuck in setup, clears up after them, and returns their records. */
export async function reapRuns(root: string): Promise<RunRecord[]> {
  return listRunFolders(root).flatMap((folder) => {
    // Nearly all have ended, which shows without parsing them.
    const text = ifPossible(() => readFileSync(`${folder}/${RECORD_FILE}`, 'utf8'));
    if (text === undefined || ENDED.test(text)) return [];
    // One run that cannot be written to, such as another user's, must not stop the rest.
    return ifPossible(() => reapRun(folder)) ?? [];
  });
}

export function reapRun(folder: string): RunRecord | undefined {
  if (!diagnose(folder)) return undefined;
  return withFolderLock(folder, () => {
    const found = diagnose(folder);
    if (!found) return undefined;
    const { record, reason, isOwnerAlive } = found;
    if (record.marker !== undefined) {
      const draft = draftFile(folder, record.marker);
      const hasDraft = ifPossible(() => (unlinkSync(draft), true));
      if (!hasDraft && isOwnerAlive && readRecordIfSound(folder)?.phase !== 'setup') return undefined;
      endTreeNow({ marker: record.marker });
    }
    for (const path of leftoverFolders(record)) ifPossible(() => removeFolderNow(path));
    const failed: RunRecord = { ...record, phase: 'failed', updatedAt: new Date().toISOString(), reason };
    overwriteRecord(folder, failed, reason);
    return failed;
  });
}

function diagnose(folder: string): { record: RunRecord; reason: string; isOwnerAlive: boolean } | undefined {
  const seen = readRecordIfSound(folder);
  const touchedMs = statSync(join(folder, RECORD_FILE), { throwIfNoEntry: false })?.mtimeMs;
  if (!seen || touchedMs === undefined || hasEnded(seen)) return undefined;
  const fault = findFault(seen, touchedMs);
  if (!fault || fault.isOwnerAlive) return fault && { record: seen, ...fault };
  // It may have finished, and then exited, since its record was read.
  const record = readRecordIfSound(folder);
  if (!record || hasEnded(record) || record.marker !== seen.marker) return undefined;
  return { record, ...(findFault(record, touchedMs) ?? fault) };
}

/** A record is only a file, so the path in it is not taken on trust. */
function leftoverFolders({ scratch, marker }: RunRecord): string[] {
  const parent = dirname(scratch);
  if (marker === undefined) {
    const isScratch =
      /^vibegate-[A-Za-z0-9]{6}$/.test(basename(scratch)) &&
      parent === realpathSync(tmpdir()) &&
      ifPossible(() => lstatSync(scratch))?.isDirectory() &&
      ['workspace', 'home'].every((name) => existsSync(join(scratch, name)));
    return isScratch ? [scratch] : [];
  }
  const name = markedFolderName(marker);
  if (basename(scratch) !== name) return [];
  // Each sandbox's /tmp lies beside the scratch folder.
  return (ifPossible(() => readdirSync(parent)) ?? [])
    .filter((each) => each === name || each.startsWith(`${name}-`))
    .map((each) => join(parent, each));
}

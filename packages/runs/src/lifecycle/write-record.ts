import { appendFileSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ifPossible } from '../if-possible.ts';
import { EVENTS_FILE, formatEvent, formatRecord, RECORD_FILE, type RunRecord } from './run-record.ts';

/**
 * Where an owner writes its next record before renaming it into place. The file exists throughout setup, and so settles
 * the race with a reaper: either the owner renames it or the reaper removes it, and the other finds it gone.
 */
export function draftFile(folder: string, marker: string): string {
  return join(folder, `.next-${marker}`);
}

/** For a process that holds the folder's lock, and does not own the record that it replaces. */
export function overwriteRecord(folder: string, record: RunRecord, reason?: string): void {
  const draft = draftFile(folder, 'locked');
  writeFileSync(draft, formatRecord(record));
  const events = join(folder, EVENTS_FILE);
  const isCutOff = /[^\n]$/.test(ifPossible(() => readFileSync(events, 'utf8')) ?? '');
  appendFileSync(events, (isCutOff ? '\n' : '') + formatEvent(record, reason));
  renameSync(draft, join(folder, RECORD_FILE));
}

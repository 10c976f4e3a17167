import { appendFileSync, existsSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { atExit } from '../exit-hook.ts';
import { ifPossible } from '../if-possible.ts';
import { pause } from '../pause.ts';
import { HEARTBEAT_MS } from './owner.ts';
import {
  EVENTS_FILE,
  formatEvent,
  formatRecord,
  hasEnded,
  PHASES,
  readRecordIfSound,
  RECORD_FILE,
  type Phase,
  type RunRecord,
} from './run-record.ts';
import { draftFile } from './write-record.ts';

export type OwnedRecord = RunRecord & { readonly marker: string };

/** This process's hold on a run that it has claimed. */
export interface Attempt {
  /** Throws if the run has ended or was reaped. */
  readonly assertLive: () => void;
  readonly move: (phase: Exclude<Phase, 'setup' | 'failed'>) => Promise<void>;
  /** It is saved with the next move. */
  readonly noteAgent: (agent: RunRecord['agent']) => void;
  /** Never throws, so that it cannot hide the failure that it records. */
  readonly fail: (reason: string) => void;
}

/** The attempts that ended here but could not record it, as on a full disk. Nothing should wait for them. */
export const unrecordedEnds = new Set<string>();

const LONGEST_RENAME_MS = 2000;

export function holdAttempt(folder: string, claimed: OwnedRecord): Attempt {
  const { id, marker } = claimed;
  const file = join(folder, RECORD_FILE);
  const draft = draftFile(folder, marker);
  let record: RunRecord = claimed;
  /** The record that is being renamed into place. */
  let arriving: RunRecord | undefined;
  let agent: RunRecord['agent'];
  let lastMove: Promise<unknown> = Promise.resolve();

  const assertLive = (): void => {
    if (hasEnded(record)) throw new Error(`The run ${id} has ended. Begin a new one with withRun.`);
    if (record.phase === 'setup' && existsSync(draft)) return;
    const stored = readRecordIfSound(folder);
    if (arriving && stored?.marker === marker && stored.phase === arriving.phase) return;
    if (record.phase !== 'setup' && (!stored || (stored.marker === marker && !hasEnded(stored)))) return;
    const reason = stored?.marker === marker ? stored.reason : undefined;
    throw new Error(`The run ${id} was reaped${reason ? `: ${reason}` : ''}. Begin it again.`);
  };

  const writeDraft = (phase: Phase, reason?: string): RunRecord => {
    assertLive();
    const next = { ...record, phase, updatedAt: new Date().toISOString(), reason, agent };
    // In setup the draft must not be made anew, or a reaper's removal of it would go unnoticed.
    writeFileSync(draft, formatRecord(next), { flag: record.phase === 'setup' ? 'r+' : 'w' });
    return next;
  };

  const arrive = (next: RunRecord): void => {
    record = next;
    if (hasEnded(next)) release();
    appendFileSync(join(folder, EVENTS_FILE), formatEvent(next, next.reason));
  };

  const move: Attempt['move'] = async (phase) => {
    if (!hasEnded(record) && PHASES.indexOf(phase) < PHASES.indexOf(record.phase)) {
      throw new Error(`The run ${id} cannot go back from ${record.phase} to ${phase}. Begin a new one.`);
    }
    if (phase === record.phase) return assertLive();
    try {
      arriving = writeDraft(phase);
      // Replacing a file waits for the disk, and other runs should not wait with it.
      await rename(draft, file);
      if (arriving) arrive(arriving);
    } catch (error) {
      assertLive();
      throw error;
    } finally {
      arriving = undefined;
    }
  };

  const fail = (reason: string): void => {
    try {
      if (arriving) {
        for (let waited = 0; waited < LONGEST_RENAME_MS && existsSync(draft); waited++) pause(1);
        assertLive();
        arrive(arriving);
      }
      if (hasEnded(record)) return;
      const failed = writeDraft('failed', reason);
      renameSync(draft, file);
      arrive(failed);
    } catch {
      unrecordedEnds.add(marker);
      record = { ...record, phase: 'failed' };
      release();
    } finally {
      arriving = undefined;
    }
  };

  const heartbeat = setInterval(
    () => ifPossible(() => utimesSync(file, new Date(), new Date())),
    HEARTBEAT_MS,
  );
  heartbeat.unref();
  const cancelExitHook = atExit('records', (signal) =>
    fail(signal ? `it was interrupted by ${signal}` : 'it was interrupted when its process exited'),
  );
  const release = (): void => {
    clearInterval(heartbeat);
    cancelExitHook();
  };

  return {
    assertLive,
    fail,
    noteAgent(ending) {
      agent = ending;
    },
    move(phase) {
      const moved = lastMove.then(() => move(phase));
      lastMove = moved.catch(() => {});
      return moved;
    },
  };
}

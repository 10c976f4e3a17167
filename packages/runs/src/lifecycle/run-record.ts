import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { MARKER_PATTERN } from '../processes/process-tree.ts';
import { NewerFormatError, refuseNewer } from '../refuse-newer.ts';

export const RECORD_FILE = 'run.json';
export const EVENTS_FILE = 'events.jsonl';
export const PHASES = ['setup', 'agent', 'grading', 'done', 'failed'] as const;

const runRecord = z.object({
  version: z.literal(1),
  id: z.string(),
  phase: z.enum(PHASES),
  /** The process that owns the run. */
  pid: z.number(),
  scratch: z.string(),
  kind: z.string().optional(),
  label: z.string().optional(),
  /** Counts from 1. The times, the reason and the process are those of this attempt. */
  attempt: z.number().optional(),
  startedAt: z.string().optional(),
  /** When the phase last moved. */
  updatedAt: z.string().optional(),
  /** Why it failed. */
  reason: z.string().optional(),
  /** How its agent ended, which a run that is `done` does not tell. */
  agent: z
    .object({ outcome: z.enum(['completed', 'errored', 'limited']), reason: z.string().nullable() })
    .optional(),
  /** Whether the system confined its commands. */
  sandboxed: z.boolean().optional(),
  /** Names the attempt's temporary folders, and is in the environment of its processes. */
  marker: z.string().regex(MARKER_PATTERN).optional(),
  /** Where `pid` has a meaning, and which process of that number is meant. */
  host: z.string().optional(),
  boot: z.string().optional(),
  pidNamespace: z.string().optional(),
  startTicks: z.number().optional(),
});

export type RunRecord = z.infer<typeof runRecord>;
export type Phase = RunRecord['phase'];

export function readRecord(folder: string): RunRecord {
  const file = join(folder, RECORD_FILE);
  return parseRecord(readFileSync(file, 'utf8'), file);
}

export function parseRecord(text: string, file: string): RunRecord {
  const stored: unknown = JSON.parse(text);
  refuseNewer(stored, file);
  return runRecord.parse(stored);
}

/** Undefined if the record is missing or damaged. A newer record is thrown, and so is a fault of the machine. */
export function readRecordIfSound(folder: string): RunRecord | undefined {
  try {
    return readRecord(folder);
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (error instanceof NewerFormatError || (syscall !== undefined && code !== 'ENOENT')) throw error;
    return undefined;
  }
}

export function formatRecord(record: RunRecord): string {
  return `${JSON.stringify(record, null, 2)}\n`;
}

export function formatEvent({ updatedAt, phase, attempt }: RunRecord, reason?: string): string {
  return `${JSON.stringify({ at: updatedAt, phase, reason, attempt })}\n`;
}

export function hasEnded({ phase }: RunRecord): boolean {
  return phase === 'done' || phase === 'failed';
}

export function checkRoot(root: string): void {
  if (typeof root !== 'string' || root.trim() === '') {
    throw new Error(
      `Expected the folder that holds the runs, but got ${JSON.stringify(root)}. There is no default.`,
    );
  }
}

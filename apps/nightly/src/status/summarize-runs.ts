import type { Phase, RunRecord } from '@vibegate/runs';

export interface RunSummary {
  /** Of all the runs, listed or not. */
  readonly counts: Readonly<Record<Phase, number>>;
  /** The live runs, then those that have ended, each with the latest first. */
  readonly runs: readonly RunRecord[];
}

const RECENT_RUNS = 10;

export function summarizeRuns(records: readonly RunRecord[], listsAll: boolean): RunSummary {
  const counts = { setup: 0, agent: 0, grading: 0, done: 0, failed: 0 };
  for (const { phase } of records) counts[phase]++;
  const latestFirst = records.toSorted((a, b) => movedAt(b) - movedAt(a));
  const ended = latestFirst.filter((record) => !isLive(record));
  return {
    counts,
    runs: [...latestFirst.filter(isLive), ...(listsAll ? ended : ended.slice(0, RECENT_RUNS))],
  };
}

export function isLive({ phase }: RunRecord): boolean {
  return phase !== 'done' && phase !== 'failed';
}

/** Zero for a record that has no times. */
export function movedAt({ updatedAt = '' }: RunRecord): number {
  return Date.parse(updatedAt) || 0;
}

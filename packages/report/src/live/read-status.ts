import type { ObservedRun, Phase, RunObserver } from '@vibegate/runs';
import { readRunStatus, type RunStatus } from './read-run.ts';

export interface LiveStatus {
  readonly folder: string;
  /** Of all the runs, listed or not. */
  readonly counts: Readonly<Record<Phase, number>>;
  /** The live runs in the order that they began, then those that have ended, the latest first. */
  readonly runs: readonly RunStatus[];
  /** How many more ended runs fit the query, after those that are listed. */
  readonly older: number;
  readonly damaged: readonly string[];
}

export interface StatusQuery {
  /** Words that must all be in a run's id, label, phase or reason. */
  readonly search: string;
  /** Of the ended runs, from 1. */
  readonly page: number;
}

const PAGE_SIZE = 25;
const TAIL = { maxBytes: 8000, maxLines: 40 };

export function readStatus(observer: RunObserver, folder: string, { search, page }: StatusQuery): LiveStatus {
  const { runs, damaged } = observer.list();
  const counts = { setup: 0, agent: 0, grading: 0, done: 0, failed: 0 };
  for (const { phase } of runs) counts[phase]++;

  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const found = words.length === 0 ? runs : runs.filter((run) => hasWords(run, words));
  const live = found
    .filter(isLive)
    .toSorted((a, b) => compare(a.startedAt, b.startedAt) || compare(a.id, b.id));
  const ended = found
    .filter((run) => !isLive(run))
    .toSorted((a, b) => compare(b.updatedAt, a.updatedAt) || compare(a.id, b.id));
  const listed = [...live, ...ended.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)];
  return {
    folder,
    counts,
    runs: listed.map((run) => readRunStatus(observer, run, TAIL)),
    older: Math.max(0, ended.length - page * PAGE_SIZE),
    damaged: damaged.toSorted(),
  };
}

export function isLive({ phase }: ObservedRun): boolean {
  return phase !== 'done' && phase !== 'failed';
}

function hasWords({ id, label, phase, reason, diedDuring }: ObservedRun, words: readonly string[]): boolean {
  const text = [id, label, phase, reason, diedDuring && 'dead'].join(' ').toLowerCase();
  return words.every((word) => text.includes(word));
}

/** The times are in ISO form, which sorts as text. */
function compare(left = '', right = ''): number {
  return Number(left > right) - Number(left < right);
}

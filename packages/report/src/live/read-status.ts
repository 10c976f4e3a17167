import type { ObservedRun, RunObserver } from '@vibegate/runs/internal';
import { readRunStatus, type RunStatus } from './read-run.ts';

export interface LiveStatus extends Omit<ReturnType<RunObserver['list']>, 'live' | 'ended'> {
  readonly folder: string;
  /** The live runs in the order that they began, then those that have ended, the latest first. */
  readonly runs: readonly RunStatus[];
  /** How many more ended runs fit the query, after those that are listed. */
  readonly older: number;
}

export interface StatusQuery {
  /** Words that must all be in a run's id, label, phase or reason, or in how its agent ended. */
  readonly search: string;
  /** Of the ended runs, from 1. */
  readonly page: number;
}

const PAGE_SIZE = 25;
const TAIL = { maxBytes: 8000, maxLines: 40 };

export function readStatus(observer: RunObserver, folder: string, { search, page }: StatusQuery): LiveStatus {
  const { live: allLive, ended: allEnded, ...totals } = observer.list();
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const live = allLive.filter((run) => hasWords(run, words));
  const ended = allEnded.filter((run) => hasWords(run, words));
  const listed = [...live, ...ended.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)];
  return {
    folder,
    ...totals,
    runs: listed.map((run) => readRunStatus(observer, run, TAIL)),
    older: Math.max(0, ended.length - page * PAGE_SIZE),
  };
}

export function isLive({ phase }: ObservedRun): boolean {
  return phase !== 'done' && phase !== 'failed';
}

function hasWords(
  { id, label, phase, reason, diedDuring, agent }: ObservedRun,
  words: readonly string[],
): boolean {
  const text = [id, label, phase, reason, diedDuring && 'dead', agent?.outcome, agent?.reason]
    .join(' ')
    .toLowerCase();
  return words.every((word) => text.includes(word));
}

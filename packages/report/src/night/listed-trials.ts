import type { NightRecord, TrialRecord } from '../night-record.ts';
import { trialStatus } from './trial-status.ts';

// Each costs tens of kilobytes to write, and more for a browser to open.
const MOST_LISTED = 500;

/** The ids of the Runner's trials that get a row: the failures' examples, what went wrong, then the first repetitions. */
export function chooseListed(trials: readonly TrialRecord[], failures: NightRecord['failures']): Set<string> {
  const examples = new Set(failures?.map(({ example }) => example.trial));
  const ranked = trials.map(({ trial }) => {
    const isUneventful = ['good', 'neutral'].includes(trialStatus(trial).tone);
    return { trial, rank: examples.has(trial.id) ? 0 : isUneventful ? 2 : 1 };
  });
  ranked.sort((left, right) => left.rank - right.rank || left.trial.repetition - right.trial.repetition);
  return new Set(ranked.slice(0, MOST_LISTED).map(({ trial }) => trial.id));
}

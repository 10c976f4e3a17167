import { summarizeNight, type NightSummary } from '@vibegate/results';
import type { FailureRecord, NightRecord, TrialRecord } from '../night-record.ts';
import { chooseListed } from './listed-trials.ts';
import type { Pictures } from './screenshots.ts';

// Shared evenly among the trials, so that a night of hundreds still opens at once.
const TRANSCRIPT_CHARACTERS = { page: 3_000_000, least: 1000, most: 60_000 };
const CODE_LINES = { page: 30_000, least: 20, most: 600 };

/** A record, with what every part of the page works out from it. */
export interface NightView {
  readonly record: NightRecord;
  readonly summary: NightSummary | null;
  readonly runnerTrials: readonly TrialRecord[];
  readonly gateTrials: readonly TrialRecord[];
  /** Whether either half of the night was. */
  readonly isReplayed: boolean;
  readonly pictures: Pictures;
  /** What the page shows of each trial. */
  readonly allowance: { readonly transcriptCharacters: number; readonly codeLines: number };
  findTrial(id: string | null): TrialRecord | undefined;
  /** Numbered, since names are untrusted and need not be unique. Undefined for a trial that the page lacks. */
  trialAnchor(id: string): string | undefined;
  failureAnchor(failure: FailureRecord): string;
}

export function viewNight(record: NightRecord, pictures: Pictures): NightView {
  const kept = new Map(record.trials.map((each) => [each.trial.id, each]));
  const runnerTrials = (record.night?.trials ?? []).map((trial): TrialRecord => ({
    files: {},
    transcript: null,
    screenshots: {},
    ...kept.get(trial.id),
    trial,
  }));
  const runnerIds = new Set(runnerTrials.map(({ trial }) => trial.id));
  const gateTrials = [...kept.values()].filter(({ trial }) => !runnerIds.has(trial.id));
  const listed = chooseListed(runnerTrials, record.failures);
  const anchors = new Map(
    [...runnerTrials.filter(({ trial }) => listed.has(trial.id)), ...gateTrials].map(({ trial }, index) => [
      trial.id,
      `trial-${index + 1}`,
    ]),
  );
  const share = ({ page, least, most }: typeof CODE_LINES): number =>
    Math.max(least, Math.min(most, Math.floor(page / anchors.size)));
  return {
    record,
    summary: record.night && summarizeNight(record.night),
    runnerTrials,
    gateTrials,
    isReplayed: record.night?.replayed === true || gateTrials.some(({ trial }) => trial.replayed),
    pictures,
    allowance: { transcriptCharacters: share(TRANSCRIPT_CHARACTERS), codeLines: share(CODE_LINES) },
    findTrial: (id) => (id === null ? undefined : kept.get(id)),
    trialAnchor: (id) => anchors.get(id),
    failureAnchor: (failure) => `failure-${(record.failures ?? []).indexOf(failure) + 1}`,
  };
}

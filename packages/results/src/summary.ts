import type { StoredNight, StoredTrial } from './night.ts';

export const DIMENSIONS = [
  'correctness',
  'accessibility',
  'codeQuality',
  'efficiency',
  'maintainability',
] as const;

export type Dimension = (typeof DIMENSIONS)[number];

export interface TargetSummary {
  readonly name: string;
  readonly trials: number;
  /** The trials that count towards the scores. One that errored or hit a limit does not. */
  readonly scored: number;
  readonly errors: number;
  /** Null where nothing was measured. */
  readonly overall: number | null;
  readonly dimensions: Readonly<Record<Dimension, number | null>>;
}

export interface NightSummary {
  readonly date: string;
  readonly agent: string;
  readonly replayed: boolean;
  /** The trials in which an agent finished and wrote code. With none, the night has no score. */
  readonly usableTrials: number;
  readonly targets: readonly TargetSummary[];
}

export function summarizeNight({ date, agent, replayed, targets, trials }: StoredNight): NightSummary {
  const usableTrials = trials.filter(({ outcome, isEmpty }) => outcome === 'completed' && !isEmpty).length;
  return {
    date,
    agent,
    replayed,
    usableTrials,
    targets: targets.map(({ name }) => {
      const own = trials.filter(({ target }) => target === name);
      const scored = usableTrials === 0 ? [] : own.filter(({ outcome }) => outcome === 'completed');
      return { name, trials: own.length, ...summarizeScores(scored) };
    }),
  };
}

function summarizeScores(scored: readonly StoredTrial[]): Omit<TargetSummary, 'name' | 'trials'> {
  const averages = DIMENSIONS.map(
    (name) => [name, roundedMean(scored.map(({ scores }) => scores?.[name]))] as const,
  );
  return {
    scored: scored.length,
    errors: scored.reduce((total, { findings }) => total + findings.length, 0),
    overall: roundedMean(averages.map(([, average]) => average)),
    dimensions: Object.fromEntries(averages) as TargetSummary['dimensions'],
  };
}

function roundedMean(values: readonly (number | null | undefined)[]): number | null {
  const measured = values.filter((value) => typeof value === 'number');
  return measured.length === 0
    ? null
    : Math.round(measured.reduce((sum, value) => sum + value) / measured.length);
}

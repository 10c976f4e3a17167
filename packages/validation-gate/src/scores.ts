import type { Observation, PromptTally, Trial } from './trial.ts';

/** Null for a side that was not tried, or on which a completed trial has no score. */
export interface MeanScores {
  readonly before: number | null;
  readonly after: number | null;
}

/** An observation with its trial's score. A trial that was replaced has no part in the mean, so it gets none. */
export function withScore(observation: Observation, { outcome, score }: Trial): Observation {
  if (outcome !== 'completed') return observation;
  return { ...observation, score: typeof score === 'number' && score >= 0 && score <= 100 ? score : null };
}

export function isCompleted({ score }: Observation): boolean {
  return score !== undefined;
}

/** Each completed trial counts once, however many signatures were looked for in it. */
export function meanScore(tallies: readonly Pick<PromptTally, 'observations'>[]): number | null {
  const scores = [...scoresByTrial(tallies).values()];
  const known = scores.filter((score) => score !== null);
  if (known.length === 0 || known.length < scores.length) return null;
  // Rounded, so that the same scores in another order have the same mean.
  return Number((known.reduce((sum, score) => sum + score) / known.length).toFixed(9));
}

export function meanOfTrials(trials: readonly Trial[]): number | null {
  const observations = trials.map((trial) =>
    withScore({ trial: trial.id, result: 'clean', detail: '' }, trial),
  );
  return meanScore([{ observations }]);
}

export function findUnscored(tallies: readonly PromptTally[]): string[] {
  return [...scoresByTrial(tallies)].flatMap(([trial, score]) => (score === null ? trial : []));
}

export function formatScore(score: number | null): string {
  return score === null ? 'not measured' : `${Number(score.toFixed(2))}`;
}

function scoresByTrial(tallies: readonly Pick<PromptTally, 'observations'>[]): Map<string, number | null> {
  const completed = tallies.flatMap(({ observations }) => observations).filter(isCompleted);
  return new Map(completed.map(({ trial, score = null }) => [trial, score]));
}

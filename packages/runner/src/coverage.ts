import { summarizeNight } from '@vibegate/results';
import { describeTrial } from './describe-trial.ts';
import type { NightToPublish } from './publish-night.ts';

const MOST_ENDINGS = 5;

/** Such a night is published nowhere, so the error holds what was measured. */
export class UnscoredNightError extends Error {
  readonly #measured: NightToPublish;

  constructor(message: string, measured: NightToPublish) {
    super(message);
    this.#measured = measured;
  }

  /** Not a field, which would be printed with the error, code and all. */
  get measured(): NightToPublish {
    return this.#measured;
  }
}

/** Throws, with what went wrong and how often, when too little of the night was measured for a score. */
export function assertScored(measured: NightToPublish): void {
  const { night, advice } = measured;
  const { hasScore, usableTrials, targets, minCoverage } = summarizeNight(night);
  if (hasScore) return;
  const counts = new Map<string, number>();
  for (const trial of night.trials.filter(({ outcome }) => usableTrials === 0 || outcome !== 'completed')) {
    counts.set(describeTrial(trial), (counts.get(describeTrial(trial)) ?? 0) + 1);
  }
  const endings = [...counts]
    .toSorted(([, left], [, right]) => right - left)
    .slice(0, MOST_ENDINGS)
    .map(([ending, count]) => `  ${count} × ${ending}`);
  const scored = targets.map((target) => `${target.name} ${target.scored} of ${target.trials}`).join(', ');
  const cause =
    usableTrials === 0
      ? 'No trial was usable'
      : `Too few trials were scored (${scored}; minCoverage is ${Number((minCoverage * 100).toFixed(1))}%)`;
  throw new UnscoredNightError(
    [`${cause}, so the night has no score.`, ...endings, advice].join('\n'),
    measured,
  );
}

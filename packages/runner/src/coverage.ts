import { summarizeNight, type StoredNight } from '@vibegate/results';
import { describeTrial } from './describe-trial.ts';

const MOST_ENDINGS = 5;

/** Throws, with what went wrong and how often, when too little of the night was measured for a score. */
export function assertScored(night: StoredNight, advice: string): void {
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
  throw new Error([`${cause}, so the night has no score.`, ...endings, advice].join('\n'));
}

import type { StoredNight } from './night.ts';
import { mean, meanInterval } from './statistics.ts';

export interface Comparison {
  readonly target: string;
  readonly baseline: string;
  /** The prompts that both have a scored trial of. */
  readonly prompts: number;
  /** The target's overall score less the baseline's, averaged over those prompts. Null when they are not compared. */
  readonly difference: number | null;
  /** At 95%. Null for one prompt, or a few whose differences are equal. */
  readonly interval: readonly [low: number, high: number] | null;
  /** Why there is no difference, or null. */
  readonly withheld: string | null;
}

/**
 * Each subject against every other target. The prompt is the unit: prompts differ in difficulty, and repetitions of
 * one are not independent evidence about the library.
 */
export function compareTargets(night: StoredNight, hasScore: (target: string) => boolean): Comparison[] {
  const targets = night.targets.map((target) => ({ ...target, scores: scoresByPrompt(night, target.name) }));
  const obstacle = (name: string): string | undefined =>
    hasScore(name) ? night.unfair?.find(({ target }) => target === name)?.problem : `${name} has no score`;

  return targets.flatMap((target, index) =>
    targets
      .filter((other, place) => target.subject && (!other.subject || place > index))
      .map((baseline): Comparison => {
        const differences = [...target.scores].flatMap(([prompt, score]) => {
          const other = baseline.scores.get(prompt);
          return other === undefined ? [] : score - other;
        });
        const pair = { target: target.name, baseline: baseline.name, prompts: differences.length };
        const withheld =
          obstacle(target.name) ??
          obstacle(baseline.name) ??
          (differences.length === 0 ? 'no prompt was scored for both' : null);
        if (withheld !== null) return { ...pair, difference: null, interval: null, withheld };
        const interval = meanInterval(differences);
        return {
          ...pair,
          difference: toPoints(mean(differences)),
          interval: interval && [toPoints(interval[0]), toPoints(interval[1])],
          withheld,
        };
      }),
  );
}

export function describeComparison({ prompts, difference, interval, withheld }: Comparison): string {
  if (difference === null) return `not compared, since ${withheld}`;
  if (interval === null) {
    return `${signed(difference)} over ${prompts === 1 ? 'one prompt' : `${prompts} prompts`}, too few for an interval`;
  }
  const [low, high] = interval;
  const caveat = low <= 0 && high >= 0 ? ', so no difference is shown' : '';
  return `${signed(difference)} over ${prompts} prompts (95% interval ${signed(low)} to ${signed(high)}${caveat})`;
}

function scoresByPrompt({ trials }: StoredNight, name: string): Map<string, number> {
  const overalls = new Map<string, number[]>();
  for (const { target, prompt, outcome, scores, isUnrendered } of trials) {
    const dimensions = Object.values(scores ?? {});
    if (target !== name || outcome !== 'completed' || isUnrendered || dimensions.length === 0) continue;
    overalls.set(prompt, [...(overalls.get(prompt) ?? []), mean(dimensions)]);
  }
  return new Map([...overalls].map(([prompt, values]) => [prompt, mean(values)]));
}

/** No difference between two scores lies outside this range. Adding 0 turns -0 into 0. */
function toPoints(value: number): number {
  return Math.max(-100, Math.min(100, Math.round(value * 10) / 10)) + 0;
}

function signed(value: number): string {
  return `${value > 0 ? '+' : ''}${value.toFixed(1)}`;
}

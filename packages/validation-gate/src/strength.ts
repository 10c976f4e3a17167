import type { Policy } from './policy.ts';
import { chanceOfAtLeast, chanceOfRarer, fisherTest, peakOf } from './statistics.ts';
import { countMeasured, countOf } from './tally.ts';
import type { PromptTally } from './trial.ts';

/** How much a verdict proves. */
export interface Strength {
  /** A one-sided Fisher test on the prompt that reproduced best, or under `improves` on all. Null when no change was tried. */
  readonly pValue: number | null;
  readonly summary: string;
}

const DETERMINISTIC = 'It holds only for a check that gives the same result every time.';

export function reproductionStrength(policy: Policy): Strength {
  const { name, beforeTrials } = policy;
  const sightings = name === 'improves' ? 1 : policy.sightings;
  const missed = 1 - chanceOfAtLeast({ errors: sightings, trials: beforeTrials }, 1 / 2);
  const limit =
    name === 'once'
      ? DETERMINISTIC
      : `An error made in half of a prompt's trials is missed ${percent(missed)} of the time.`;
  return { pValue: null, summary: `The ${name} policy asks for ${sightings} of ${beforeTrials}. ${limit}` };
}

export function validationStrength(policy: Policy, pValue: number): Strength {
  const { name, sightings, beforeTrials, afterTrials } = policy;
  const test = `p = ${Number(pValue.toPrecision(2))}`;
  if (policy.name === 'strict') {
    const rule = `no error after, and a one-sided Fisher test at ${policy.significance} or below`;
    return { pValue, summary: `The strict policy asks for ${rule}. Here ${test}.` };
  }
  if (name === 'improves') {
    const rule = `The improves policy asks only that the signatures be rarer in ${afterTrials} trials after than in ${beforeTrials} before, with a mean score no lower.`;
    const luck = percent(chanceOfRarer(beforeTrials, afterTrials));
    return {
      pValue,
      summary: `${rule} That is weak evidence, and does not show that an error is gone: one made in half of the trials looks rarer ${luck} of the time after a change that does nothing. Here ${test}.`,
    };
  }
  const rule = `The ${name} policy asks for ${sightings} of ${beforeTrials} before and 0 of ${afterTrials} after.`;
  if (name === 'once') return { pValue, summary: `${rule} ${DETERMINISTIC}` };
  const luck = peakOf(
    (rate) => chanceOfAtLeast({ errors: sightings, trials: beforeTrials }, rate) * (1 - rate) ** afterTrials,
  );
  return {
    pValue,
    summary: `${rule} At the worst error rate, a change that does nothing passes one attempt on one prompt ${percent(luck)} of the time. Here ${test}.`,
  };
}

/** A trial that avoided the error weighs against the change on both sides: it counts before, and not after. */
export function compareTallies(before: PromptTally, after: PromptTally): number {
  return fisherTest(
    { errors: before.count, trials: countMeasured(before) },
    { errors: after.count, trials: after.count + countOf(after, 'clean') },
  );
}

function percent(chance: number): string {
  return chance < 0.001 ? 'under 0.1%' : `${Number((chance * 100).toFixed(1))}%`;
}

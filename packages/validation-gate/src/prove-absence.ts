import { isMeasured, observe, type Aim } from './observe.ts';
import type { Policy } from './policy.ts';
import type { Sample, Take } from './sampler.ts';
import { settleAll } from './settle-all.ts';
import { compareTallies } from './strength.ts';
import { countMeasured, describeTallies, leadingTally, tally, tallyObservations } from './tally.ts';
import type { PromptTally } from './trial.ts';
import { outage, type Judgement } from './verdict.ts';

const MOST_NAMED = 3;

interface Claim {
  readonly aim: Aim;
  /** What the reproduction saw. */
  readonly before: readonly PromptTally[];
  readonly policy: Policy;
  readonly takeAfter: Take;
  /** Only `strict` needs it. */
  readonly takeBefore: Take | undefined;
}

export interface Proof extends Judgement {
  readonly before: readonly PromptTally[];
  readonly after: readonly PromptTally[];
  readonly pValue: number;
}

/**
 * Tries every prompt that the reproduction tried. `strict` then goes on with the one that reproduced best, a trial
 * at a time: pooling the prompts would let those that rarely show the error drown the evidence.
 */
export async function proveAbsence({ aim, before, policy, takeAfter, takeBefore }: Claim): Promise<Proof> {
  const reproduced = leadingTally(before, policy.sightings);
  if (!reproduced) {
    throw new Error(`${aim.signature} is marked as reproduced, but its trials do not show it often enough.`);
  }
  const { prompt } = reproduced;
  let samples = await settleAll(before.map((each) => takeAfter(each.prompt, policy.afterTrials)));
  let lead = reproduced;
  const measuredBefore = countMeasured(reproduced);
  let [addedBefore, afterCount] = [0, policy.afterTrials];

  for (;;) {
    const after = samples.map((sample) => tally(sample, aim));
    const pValue = compareTallies(lead, after[before.indexOf(reproduced)] ?? lead);
    const conclude = (judgement: Judgement): Proof => ({
      ...judgement,
      before: before.map((each) => (each === reproduced ? lead : each)),
      after,
      pValue,
    });

    const setback = findSetback(samples, after, aim);
    if (setback) return conclude(setback);
    if (policy.name !== 'strict' || pValue <= policy.significance) {
      return conclude({ verdict: 'resolved', reason: `Seen in ${describeTallies(after)}.` });
    }

    if (takeBefore && afterCount > measuredBefore + addedBefore) {
      const added = await takeBefore(prompt, ++addedBefore);
      const { observations } = tally(added, { signature: aim.signature });
      lead = tallyObservations(prompt, [...reproduced.observations, ...observations]);
      if (!added.isComplete) return conclude(outage(`before the change: ${describeTallies([lead])}`));
    } else if (afterCount < policy.maxAfterTrials) {
      samples = samples.with(before.indexOf(reproduced), await takeAfter(prompt, ++afterCount));
    } else {
      const reason = `Seen in ${describeTallies(after)}, but it was too rare before (${lead.summary}) to rule out luck.`;
      return conclude({ verdict: 'inconclusive', reason });
    }
  }
}

/** A trial that completed is never replaced: drawing until agents happen to use the component would prove nothing. */
function findSetback(
  samples: readonly Sample[],
  after: readonly PromptTally[],
  aim: Aim,
): Judgement | undefined {
  if (after.some(({ count }) => count > 0)) {
    return { verdict: 'unresolved', reason: `Still seen in ${describeTallies(after)}.` };
  }
  const trials = samples.flatMap((sample) => sample.trials);
  const isOutage = samples.some(({ isComplete }) => !isComplete) || !trials.some(isMeasured);
  const unproven = trials
    .filter(({ outcome }) => isOutage || outcome === 'completed')
    .map((trial) =>
      // The change may have broken the page in a way that only a browser sees.
      trial.isUnrendered
        ? { trial: trial.id, result: 'unmeasured', detail: 'the browser could not measure the page' }
        : observe(trial, aim),
    )
    .filter(({ result }) => result !== 'clean');
  if (unproven.length === 0) return undefined;
  const reasons = [...new Set(unproven.map(({ detail }) => detail))]
    .map((detail) => {
      const ids = unproven.filter((each) => each.detail === detail).map(({ trial }) => trial);
      return `in ${ids.length > MOST_NAMED ? `${ids.length} trials` : ids.join(', ')} ${detail}`;
    })
    .join('; ');
  return { verdict: 'inconclusive', reason: `Not every trial counts as clean: ${reasons}.`, isOutage };
}

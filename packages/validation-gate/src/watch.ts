import { isMeasured } from './observe.ts';
import type { Policy } from './policy.ts';
import type { Take } from './sampler.ts';
import { settleAll } from './settle-all.ts';
import { outage, type Judgement } from './verdict.ts';

/** A prompt that the change is not meant for, and could harm. */
export interface Watch {
  readonly prompt: string;
  /** Signatures that it is known to show without the change. */
  readonly known?: readonly string[];
}

export interface Rerun {
  readonly prompt: string;
  readonly trials: readonly string[];
}

interface Outcome {
  readonly rerun: Rerun;
  readonly setback?: Judgement;
}

/** Gives new signatures their chance to show. A prompt on which they could not have keeps the change from passing. */
export function rerunWatched(
  prompts: readonly string[],
  take: Take,
  { afterTrials, sightings }: Policy,
): Promise<Outcome[]> {
  return settleAll(
    prompts.map(async (prompt): Promise<Outcome> => {
      const { trials, isComplete } = await take(prompt, afterTrials);
      const rerun = { prompt, trials: trials.map(({ id }) => id) };
      if (!isComplete) return { rerun, setback: outage(`to tell whether the change harms ${prompt}`) };

      const blind =
        afterTrials - trials.filter((each) => isMeasured(each) && !each.masked?.includes('*')).length;
      if (blind < Math.min(sightings, afterTrials)) return { rerun };
      const reason = `The change may harm ${prompt}: ${blind} of its ${afterTrials} trials wrote nothing or hid their errors.`;
      return { rerun, setback: { verdict: 'inconclusive', reason } };
    }),
  );
}

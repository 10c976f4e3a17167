import { isMissing, missingTrial } from './missing-trial.ts';
import { settleAll } from './settle-all.ts';
import type { Side, Trial } from './trial.ts';

export interface Sample {
  readonly prompt: string;
  /** In the order drawn, with those that were replaced. */
  readonly trials: readonly Trial[];
  /** False when the spare trials, or a cap, ran out before enough had completed. */
  readonly isComplete: boolean;
}

/** The first `count` completed trials of a prompt in one round. Asking for more extends the same sample. */
export type Take = (prompt: string, count: number) => Promise<Sample>;

export interface Sampler {
  /** Every signature judged in a round reads the same trials, and no other round reads them. */
  beginRound(): Take;
  /** Every trial that has ended, by prompt, in the order of their repetitions. */
  readonly drawn: ReadonlyMap<string, readonly Trial[]>;
}

interface SamplerOptions {
  readonly spareTrials: number;
  /** The id of every trial so far, on either side. The sampler adds to it. */
  readonly usedIds: Set<string>;
  /** For each prompt, the last repetition that this side has been asked for already. */
  readonly lastRepetitions?: ReadonlyMap<string, number>;
}

const USUAL_TRIALS = 3;
const ASKS_FOR_MORE =
  'The gate asks for further repetitions to replace a trial or confirm a new signature, so runTrial must give one for any repetition.';

export function createSampler(
  side: Side,
  { spareTrials, usedIds, lastRepetitions }: SamplerOptions,
): Sampler {
  const repetitions = new Map(lastRepetitions);
  const drawn = new Map<string, Trial[]>();

  const draw = async (prompt: string): Promise<Trial> => {
    const repetition = (repetitions.get(prompt) ?? 0) + 1;
    repetitions.set(prompt, repetition);
    const trials = listFor(drawn, prompt);
    const trial = await runOn(side, { prompt, repetition });
    if (usedIds.has(trial.id) && !isMissing(trial)) {
      throw new Error(
        `Every trial must be a fresh one with an id of its own, but "${trial.id}" was given twice.`,
      );
    }
    usedIds.add(trial.id);
    trials[repetition - 1 - (lastRepetitions?.get(prompt) ?? 0)] = trial;
    return trial;
  };

  const beginRound = (): Take => {
    const round = new Map<string, Promise<Trial>[]>();
    return async (prompt, count) => {
      const started = listFor(round, prompt);
      let trials: Trial[] = [];
      for (;;) {
        const lost = trials.filter(({ outcome }) => outcome !== 'completed').length;
        const wanted = count + Math.min(lost, spareTrials);
        if (trials.length === wanted) return { prompt, trials, isComplete: lost <= spareTrials };
        while (started.length < wanted) started.push(draw(prompt));
        trials = await settleAll(started.slice(0, wanted));
        if (trials.some(({ isNotStarted }) => isNotStarted)) return { prompt, trials, isComplete: false };
      }
    };
  };
  return { beginRound, drawn };
}

/** What to tell the author of a side that ran out of trials, if one did. */
export function explainShortfall(samplers: readonly (Sampler | undefined)[]): string | undefined {
  const trials = samplers.flatMap((sampler) => [...(sampler?.drawn.values() ?? [])].flat());
  return trials.some(isMissing) ? `A side ran out of trials. ${ASKS_FOR_MORE}` : undefined;
}

/** A side that was written for a fixed number of trials gives nothing past them, or trips over its own list. */
async function runOn(side: Side, request: Parameters<Side['runTrial']>[0]): Promise<Trial> {
  const { prompt, repetition } = request;
  try {
    return (await side.runTrial(request)) ?? missingTrial(prompt, repetition);
  } catch (error) {
    if (!(error instanceof TypeError) || repetition <= USUAL_TRIALS) throw error;
    throw new TypeError(
      `runTrial failed on repetition ${repetition} of ${prompt}: ${error.message}. ${ASKS_FOR_MORE}`,
      {
        cause: error,
      },
    );
  }
}

function listFor<Item>(lists: Map<string, Item[]>, prompt: string): Item[] {
  const list = lists.get(prompt) ?? [];
  lists.set(prompt, list);
  return list;
}

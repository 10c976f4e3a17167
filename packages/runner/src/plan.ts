import type { Prompt, StoredNight } from '@vibegate/results';
import { samplePrompts } from './sample-prompts.ts';
import type { Caps, RunnerSettings } from './settings.ts';

/** Part `index` of `count`, counting from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export interface Plan extends Pick<StoredNight, 'prompts' | 'sample'> {
  /** In the order that they run, and only the shard's. */
  readonly trials: readonly PlannedTrial[];
  /** In the whole night. */
  readonly total: number;
  /** A shard's are its share of the night's. */
  readonly caps: Caps;
}

export interface PlannedTrial {
  readonly target: string;
  readonly prompt: Prompt;
  readonly repetition: number;
}

const MOST_TRIALS = 100_000;
const WHOLE_NIGHT: Shard = { index: 1, count: 1 };

/**
 * The targets of one prompt run side by side, and in one shard, so that neither the hour nor the machine favours a
 * target, and a night that is cut short still has pairs to compare.
 */
export function planNight(
  settings: RunnerSettings,
  date: string,
  { index, count }: Shard = WHOLE_NIGHT,
): Plan {
  if (![index, count].every(Number.isInteger) || index < 1 || index > count) {
    throw new Error(`Expected a shard from 1/N to N/N, but got ${index}/${count}.`);
  }
  const { targets, repetitions, caps = {} } = settings;
  const { prompts, sample } = choosePrompts(settings, date);
  const total = prompts.length * repetitions * targets.length;
  if (total > MOST_TRIALS) {
    throw new Error(
      `The plan has ${total} trials (prompts × targets × repetitions), and the limit is ${MOST_TRIALS}. Lower sample or repetitions.`,
    );
  }
  const rounds = Array.from({ length: repetitions }, (_, done) =>
    prompts.map((prompt) => ({ prompt, repetition: done + 1 })),
  );
  const trials = rounds
    .flat()
    .filter((_, place) => place % count === index - 1)
    .flatMap((each) => targets.map(({ name }) => ({ ...each, target: name })));

  if (caps.trials !== undefined && total > caps.trials) {
    throw new Error(
      `The plan has ${total} trials, and the cap is ${caps.trials}. Raise caps.trials, or lower sample or repetitions.`,
    );
  }
  const share = (cap: number): number => (cap * trials.length) / total;
  return {
    prompts,
    sample,
    trials,
    total,
    caps: { trials: caps.trials && Math.floor(share(caps.trials)), cost: caps.cost && share(caps.cost) },
  };
}

function choosePrompts({ prompts, sample }: RunnerSettings, date: string): Pick<Plan, 'prompts' | 'sample'> {
  if (!sample || sample.size >= prompts.length) return { prompts };
  const { size, seed = date } = sample;
  return { prompts: samplePrompts(prompts, size, seed), sample: { seed, of: prompts.length } };
}

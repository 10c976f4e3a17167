import { fisherTest } from './statistics.ts';

export type Policy =
  | (Counts & { readonly name: 'classic' | 'once' | 'improves' })
  | (Counts & SequentialLimits & { readonly name: 'strict' });

/** A policy's name, or its name (`classic` when left out) with the counts that differ from its own. */
export type PolicyOptions =
  | Policy['name']
  | Partial<Counts & SequentialLimits & { readonly name: Policy['name'] }>;

type Counts = {
  /** The trials of each prompt in which an error may show that it is real. `strict` stops as soon as it has. */
  readonly beforeTrials: number;
  /** In how many of those it must be seen. `improves` asks this only of a regression. */
  readonly sightings: number;
  /** The trials of each prompt that must be clean after the change, or that `improves` compares. */
  readonly afterTrials: number;
  /** How many trials that crashed or hit a limit are replaced, in each sample of a prompt. */
  readonly spareTrials: number;
};

type SequentialLimits = {
  /** The most trials that are drawn after the change in search of significance. */
  readonly maxAfterTrials: number;
  /** What the one-sided Fisher test must reach. */
  readonly significance: number;
};

const POLICIES: readonly Policy[] = [
  { name: 'classic', beforeTrials: 3, sightings: 2, afterTrials: 3, spareTrials: 3 },
  {
    name: 'strict',
    beforeTrials: 5,
    sightings: 2,
    afterTrials: 3,
    spareTrials: 3,
    maxAfterTrials: 16,
    // At 0.005 three useless attempts ship 0.95% of the time, too near the promised 1% for a simulation to show.
    significance: 0.004,
  },
  { name: 'once', beforeTrials: 1, sightings: 1, afterTrials: 1, spareTrials: 3 },
  // With two sightings in six, a rubric's many stray signatures would often pass for regressions.
  { name: 'improves', beforeTrials: 6, sightings: 3, afterTrials: 6, spareTrials: 3 },
];

const MOST_TRIALS = 1000;

/** Fills in a policy's counts, and throws on any that make no sense. */
export function resolvePolicy(options: PolicyOptions = 'classic'): Policy {
  const { name = 'classic', ...counts } = typeof options === 'string' ? { name: options } : options;
  const defaults = POLICIES.find((each) => each.name === name);
  if (!defaults) {
    const names = POLICIES.map((each) => each.name).join(', ');
    throw new Error(`There is no policy "${name}". The policies are: ${names}.`);
  }
  const given = Object.entries(counts).filter(([, value]) => value !== undefined);
  const [stray] = given.find(([key]) => !Object.hasOwn(defaults, key)) ?? [];
  if (stray !== undefined) {
    const known = Object.keys(defaults).filter((key) => key !== 'name');
    throw new Error(`The ${name} policy has no setting ${stray}. It has: ${known.join(', ')}.`);
  }
  const policy: Policy = { ...defaults, ...Object.fromEntries(given) };
  assertSound(policy);
  return policy;
}

function assertSound(policy: Policy): void {
  assertCount('beforeTrials', policy.beforeTrials, 1);
  assertCount('sightings', policy.sightings, 1);
  assertCount('afterTrials', policy.afterTrials, 1);
  assertCount('spareTrials', policy.spareTrials, 0);
  if (policy.sightings > policy.beforeTrials) {
    throw new Error(
      `No error can be seen ${policy.sightings} times in ${policy.beforeTrials}. Lower sightings, or raise beforeTrials.`,
    );
  }
  if (policy.name !== 'strict') return;
  assertCount('maxAfterTrials', policy.maxAfterTrials, policy.afterTrials);
  if (!(policy.significance > 0 && policy.significance < 1)) {
    throw new Error(`Expected significance to be above 0 and below 1, but got ${policy.significance}.`);
  }
  assertReachable(policy);
}

/** At best every trial before has the error, and there are as many of them as after. */
function assertReachable({ sightings, maxAfterTrials, significance }: Counts & SequentialLimits): void {
  const bestWith = (trials: number): number => {
    const errors = Math.max(sightings, trials);
    return fisherTest({ errors, trials: errors }, { errors: 0, trials });
  };
  let needed = maxAfterTrials;
  while (bestWith(needed) > significance) needed++;
  if (needed === maxAfterTrials) return;
  throw new Error(
    `No change can reach a significance of ${significance} in ${maxAfterTrials} trials after it. Raise maxAfterTrials to at least ${needed}, or raise significance.`,
  );
}

function assertCount(name: string, value: number, least: number): void {
  if (Number.isInteger(value) && value >= least && value <= MOST_TRIALS) return;
  throw new Error(`Expected ${name} to be a whole number from ${least} to ${MOST_TRIALS}, but got ${value}.`);
}

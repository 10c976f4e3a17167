import { createHash } from 'node:crypto';
import { resolvePolicy, type Policy, type PolicyOptions } from './policy.ts';
import { reproduce } from './reproduce.ts';
import { wilsonInterval } from './statistics.ts';
import type { Side } from './trial.ts';
import { validate } from './validate.ts';

export interface OddsOptions {
  readonly policy?: PolicyOptions;
  /** The share of trials that have the error without the change, from 0 to 1. */
  readonly before: number;
  /** The share with the change. The default is `before`: a change that does nothing. */
  readonly after?: number;
  /** How many changes are tried against one reproduction. The default is 1. */
  readonly attempts?: number;
  /** How many prompts have the error, each at these rates. The default is 1. */
  readonly prompts?: number;
  /** The default is 20,000. */
  readonly simulations?: number;
  readonly seed?: number;
}

export interface Odds extends Required<Omit<OddsOptions, 'policy'>> {
  /** The share of the simulations in which a change was `resolved`. */
  readonly ships: number;
  /** The 95% Wilson interval of `ships`. */
  readonly interval: readonly [low: number, high: number];
  /** On both sides and over all attempts, whether or not a change shipped. */
  readonly meanTrials: number;
  readonly policy: Policy;
}

const SIGNATURE = 'test:simulated';
const MOST = { attempts: 1000, prompts: 1000, simulations: 10_000_000 };
const MOST_IN_ALL = 100_000_000;

/** Runs the real gate on seeded simulated trials. As in a night, the attempts share one reproduction. */
export async function simulateOdds(options: OddsOptions): Promise<Odds> {
  const { before, after = before, attempts = 1, prompts = 1, simulations = 20_000, seed = 1 } = options;
  const policy = resolvePolicy(options.policy);
  assertSettings({ before, after }, { attempts, prompts, simulations }, seed);

  const random = seededRandom(seed);
  let trials = 0;
  const simulatedSide = (rate: number): Side => ({
    conditions: {},
    runTrial: async () => {
      const findings = random() < rate ? [{ signature: SIGNATURE, message: 'A simulated error.' }] : [];
      return { id: String(++trials), outcome: 'completed', findings, score: findings.length > 0 ? 0 : 100 };
    },
  });
  const sides = { before: simulatedSide(before), after: simulatedSide(after) };
  const cases = [
    { signature: SIGNATURE, prompts: Array.from({ length: prompts }, (_, index) => `${index}`) },
  ];

  const ships = async (): Promise<boolean> => {
    const reproductions = await reproduce({ cases, before: sides.before, policy });
    if (reproductions[0]?.verdict !== 'reproduced') return false;
    for (let attempt = 1; attempt <= attempts; attempt++) {
      const [validation] = await validate({ reproductions, ...sides });
      if (validation?.verdict === 'resolved') return true;
    }
    return false;
  };
  let shipped = 0;
  for (let index = 0; index < simulations; index++) if (await ships()) shipped++;

  return {
    ships: shipped / simulations,
    interval: wilsonInterval(shipped, simulations),
    meanTrials: trials / simulations,
    policy,
    before,
    after,
    attempts,
    prompts,
    simulations,
    seed,
  };
}

function assertSettings(rates: Record<string, number>, counts: typeof MOST, seed: number): void {
  for (const [name, rate] of Object.entries(rates)) {
    if (!(rate >= 0 && rate <= 1)) {
      throw new Error(`Expected ${name} to be a rate from 0 to 1, but got ${rate}.`);
    }
  }
  for (const [name, count] of Object.entries(counts)) {
    const most = MOST[name as keyof typeof MOST];
    if (Number.isInteger(count) && count >= 1 && count <= most) continue;
    throw new Error(`Expected ${name} to be a whole number from 1 to ${most}, but got ${count}.`);
  }
  const product = counts.attempts * counts.prompts * counts.simulations;
  if (product > MOST_IN_ALL) {
    throw new Error(
      `Expected attempts × prompts × simulations to be at most ${MOST_IN_ALL}, but got ${product}.`,
    );
  }
  if (!Number.isSafeInteger(seed)) throw new Error(`Expected seed to be a whole number, but got ${seed}.`);
}

/** Hashes of a counter: even enough for any test, and the same on every machine. */
function seededRandom(seed: number): () => number {
  let [block, offset, blocks] = [Buffer.alloc(0), 0, 0];
  return () => {
    if (offset === block.length) {
      block = createHash('sha512').update(`${seed} ${blocks++}`).digest();
      offset = 0;
    }
    offset += 4;
    return block.readUInt32BE(offset - 4) / 2 ** 32;
  };
}

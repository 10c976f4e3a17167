import { parseSignature } from '@vibegate/signature';
import { describeTallies, sample, type Case } from './sample.ts';
import type { PromptTally, Side } from './trial.ts';

export interface ReproduceOptions {
  readonly cases: readonly Case[];
  readonly before: Side;
}

export interface Reproduction {
  readonly signature: string;
  readonly verdict: 'reproduced' | 'not-reproduced' | 'inconclusive';
  readonly reason: string;
  readonly conditions: Side['conditions'];
  readonly before: readonly PromptTally[];
}

const SIGHTINGS_NEEDED = 2;

/** A signature is real when it shows in at least 2 of 3 fresh trials of one of its prompts. */
export async function reproduce({ cases, before }: ReproduceOptions): Promise<Reproduction[]> {
  for (const { signature, prompts } of cases) {
    parseSignature(signature);
    if (prompts.length === 0) {
      throw new Error(`Expected at least one prompt on which to reproduce ${signature}.`);
    }
  }
  const read = await sample(before, cases);
  return cases.map((each) => {
    const tallies = read(each);
    return {
      signature: each.signature,
      ...judge(tallies),
      conditions: { ...before.conditions },
      before: tallies,
    };
  });
}

function judge(tallies: readonly PromptTally[]): Pick<Reproduction, 'verdict' | 'reason'> {
  const seen = `Seen in ${describeTallies(tallies)}`;
  if (tallies.some(({ count }) => count >= SIGHTINGS_NEEDED)) {
    return { verdict: 'reproduced', reason: `${seen}.` };
  }

  const couldHaveReproduced = tallies.some(
    ({ count, observations }) =>
      count + observations.filter(({ result }) => result === 'unmeasured').length >= SIGHTINGS_NEEDED,
  );
  return couldHaveReproduced
    ? { verdict: 'inconclusive', reason: `${seen}, but too few trials could be measured to tell.` }
    : { verdict: 'not-reproduced', reason: `${seen}; it takes ${SIGHTINGS_NEEDED}.` };
}

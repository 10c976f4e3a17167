import type { Reproduction } from './reproduce.ts';
import { assertFresh, describeTallies, sample, type Case } from './sample.ts';
import type { PromptTally, Side } from './trial.ts';
import type { Verdict } from './verdict.ts';

export interface ValidateOptions {
  /** The signatures that the change is meant to remove, as `reproduce` returned them. */
  readonly reproductions: readonly Reproduction[];
  readonly after: Side;
}

export interface Validation extends Omit<Reproduction, 'verdict'> {
  /** Only `resolved` is a pass. */
  readonly verdict: Verdict;
  /** Empty when the gate refused before running any trial. */
  readonly after: readonly PromptTally[];
}

/** A change resolves a signature that reproduced when every fresh trial of the same prompts is clean. */
export async function validate({ reproductions, after }: ValidateOptions): Promise<Validation[]> {
  const eligible = reproductions.filter((reproduction) => !refuse(reproduction, after));
  const read = await sample(after, eligible.map(toCase));

  return reproductions.map((reproduction) => {
    const refusal = refuse(reproduction, after);
    if (refusal) return { ...reproduction, ...refusal, after: [] };
    const tallies = read(toCase(reproduction));
    assertFresh(
      [...reproduction.before, ...tallies].flatMap((tally) => tally.observations.map(({ trial }) => trial)),
    );
    return { ...reproduction, ...judge(tallies), after: tallies };
  });
}

type Judgement = Pick<Validation, 'verdict' | 'reason'>;

function refuse({ verdict, reason, conditions }: Reproduction, after: Side): Judgement | undefined {
  if (verdict !== 'reproduced') {
    return {
      verdict,
      reason: `The error was never reproduced, so its absence would prove nothing. ${reason}`,
    };
  }
  const differences = Object.keys({ ...conditions, ...after.conditions })
    .filter((name) => conditions[name] !== after.conditions[name])
    .map(
      (name) =>
        `${name} was ${conditions[name] ?? 'not set'} and is now ${after.conditions[name] ?? 'not set'}`,
    );
  return differences.length === 0
    ? undefined
    : { verdict: 'inconclusive', reason: `More than the fix changed: ${differences.join('; ')}.` };
}

function judge(tallies: readonly PromptTally[]): Judgement {
  if (tallies.some(({ count }) => count > 0)) {
    return { verdict: 'unresolved', reason: `Still seen in ${describeTallies(tallies)}.` };
  }
  const unproven = tallies
    .flatMap(({ observations }) => observations)
    .filter(({ result }) => result !== 'clean');
  if (unproven.length > 0) {
    const reasons = unproven.map(({ trial, detail }) => `in ${trial} ${detail}`).join('; ');
    return { verdict: 'inconclusive', reason: `Not every trial counts as clean: ${reasons}.` };
  }
  return { verdict: 'resolved', reason: `Seen in ${describeTallies(tallies)}.` };
}

function toCase({ signature, before }: Reproduction): Case {
  return { signature, prompts: before.map(({ prompt }) => prompt) };
}

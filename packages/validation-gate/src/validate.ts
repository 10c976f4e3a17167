import { isDeepStrictEqual } from 'node:util';
import { findUnfairness } from './conditions.ts';
import type { NewSignature } from './examine-suspect.ts';
import { resolvePolicy, type Policy } from './policy.ts';
import type { Reproduction } from './reproduce.ts';
import { meanScore, type MeanScores } from './scores.ts';
import { reproductionStrength } from './strength.ts';
import type { PromptTally, Side } from './trial.ts';
import { tryChange } from './try-change.ts';
import { tryImprovement } from './try-improvement.ts';
import type { Judgement, Verdict } from './verdict.ts';
import type { Rerun, Watch } from './watch.ts';

export interface ValidateOptions {
  /** The signatures that the change is meant to remove, as `reproduce` returned them. */
  readonly reproductions: readonly Reproduction[];
  readonly after: Side;
  /** For more trials without the change. `strict` needs it, and without it no regression can be confirmed. */
  readonly before?: Side;
  /** The names of the conditions that the change touches. Every other one must be the same on both sides. */
  readonly touches?: readonly string[];
  /** By signature: what the change tells agents to use in place of its subject, or `*` for any export. */
  readonly replacements?: Readonly<Record<string, readonly string[]>>;
  /** Other prompts to rerun, once a signature is gone, in search of new ones. */
  readonly watch?: readonly Watch[];
}

/** The gate fills in every field. The optional ones may be missing from a record that a caller kept or built. */
export interface Validation extends Omit<Reproduction, 'verdict'> {
  /** Only `resolved` is a pass. */
  readonly verdict: Verdict;
  /** Empty when the gate refused before running any trial. */
  readonly after: readonly PromptTally[];
  readonly touches?: readonly string[];
  readonly watched?: readonly Rerun[];
  readonly newSignatures?: readonly NewSignature[];
  /** It is `inconclusive` because trials could not be measured, which says nothing about the change. */
  readonly isOutage?: boolean;
  /** Only under `improves`. It is the same in every result of one change. */
  readonly meanScores?: MeanScores;
}

/** A change resolves a signature that reproduced when fresh trials earn its absence, and nothing else breaks. */
export async function validate(options: ValidateOptions): Promise<Validation[]> {
  const { reproductions, touches = [] } = options;
  const policy = commonPolicy(options);
  const refusals = reproductions.map((reproduction) => refuse(reproduction, options));
  const eligible = reproductions.filter((_, index) => !refusals[index]);
  const isScored = policy.name === 'improves';
  const results: Partial<Validation>[] = await (isScored ? tryImprovement : tryChange)(
    eligible,
    policy,
    options,
  );
  const meanScores = results[0]?.meanScores ?? {
    before: meanScore(reproductions.flatMap((each) => each.before)),
    after: null,
  };
  return reproductions.map((reproduction, index) => ({
    ...untried(reproduction, policy, touches),
    ...(isScored && { meanScores }),
    ...(refusals[index] ?? results[eligible.indexOf(reproduction)]),
  }));
}

/** A reproduction as the record of a change on which no trial was spent. */
export function untried(
  reproduction: Reproduction,
  policy: Policy,
  touches: readonly string[],
): Validation & Required<Omit<Validation, 'meanScores'>> {
  return {
    ...reproduction,
    about: reproduction.about ?? null,
    policy,
    strength: reproductionStrength(policy),
    baseline: reproduction.baseline ?? [],
    after: [],
    touches,
    watched: [],
    newSignatures: [],
    isOutage: false,
    ...(policy.name === 'improves' && { meanScores: { before: null, after: null } }),
  };
}

function commonPolicy({ reproductions, before }: ValidateOptions): Policy {
  const [policy = resolvePolicy(), ...others] = reproductions.map((each) => resolvePolicy(each.policy));
  if (others.some((other) => !isDeepStrictEqual(other, policy))) {
    throw new Error(
      'One change is judged by one policy, but these signatures were reproduced under several.',
    );
  }
  if (policy.name === 'strict' && !before) {
    throw new Error('The strict policy draws more trials without the change. Give validate the before side.');
  }
  return policy;
}

function refuse(
  { verdict, reason, conditions }: Reproduction,
  { before, after, touches = [] }: ValidateOptions,
): Judgement | undefined {
  if (verdict !== 'reproduced') {
    return {
      verdict,
      reason: `The error was never reproduced, so its absence would prove nothing. ${reason}`,
      isOutage: verdict === 'inconclusive',
    };
  }
  const unfairness =
    findUnfairness(conditions, after.conditions, touches) ??
    (before && findUnfairness(conditions, before.conditions));
  if (unfairness !== undefined) return { verdict: 'inconclusive', reason: unfairness };

  // With no `touches`, the conditions do not describe the change, so their being equal says nothing.
  if (touches.length === 0 || touches.some((name) => conditions[name] !== after.conditions[name])) {
    return undefined;
  }
  return {
    verdict,
    reason: `${reason} The change left ${touches.join(', ')} the same, so it was not tried.`,
  };
}

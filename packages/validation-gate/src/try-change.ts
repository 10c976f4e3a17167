import type { NewSignature } from './examine-suspect.ts';
import { examineNewSignatures } from './new-signatures.ts';
import type { Aim } from './observe.ts';
import type { Policy } from './policy.ts';
import { proveAbsence, type Proof } from './prove-absence.ts';
import type { BaselineTrial, Reproduction } from './reproduce.ts';
import { createSampler, explainShortfall, type Sampler } from './sampler.ts';
import { settleAll } from './settle-all.ts';
import { validationStrength, type Strength } from './strength.ts';
import { describeTallies, tally } from './tally.ts';
import type { Side } from './trial.ts';
import type { Judgement } from './verdict.ts';
import { rerunWatched, type Rerun, type Watch } from './watch.ts';

export interface Change {
  /** All of them, since even one that did not reproduce tells what was wrong before. */
  readonly reproductions: readonly Reproduction[];
  readonly before?: Side;
  readonly after: Side;
  readonly replacements?: Readonly<Record<string, readonly string[]>>;
  readonly watch?: readonly Watch[];
}

interface Result extends Omit<Proof, 'pValue'> {
  readonly strength: Strength;
  readonly watched: readonly Rerun[];
  readonly newSignatures: readonly NewSignature[];
}

const NOT_COMPARED =
  'Other errors showed too, and were not compared: the reproduction has no baseline. Give validate the before side to check them.';

/** Spends the trials: on the signatures aimed at, then on the watched prompts, then on whatever was new. */
export async function tryChange(
  eligible: readonly Reproduction[],
  policy: Policy,
  options: Change,
): Promise<Result[]> {
  const { reproductions, replacements = {}, watch = [] } = options;
  const { before, after } = openSamplers(options, policy);
  const [takeAfter, takeBefore] = [after.beginRound(), before?.beginRound()];
  const baseline = reproductions.flatMap((each) => each.baseline ?? []);
  const hasBaseline = (prompt: string): boolean => baseline.some((trial) => trial.prompt === prompt);
  const isKnown = knownBy(baseline, watch);

  const proofs = await settleAll(
    eligible.map(async ({ signature, about, before: tallies }) => {
      const aim = { signature, about, replacements: replacements[signature] };
      return { aim, proof: await proveAbsence({ aim, before: tallies, policy, takeAfter, takeBefore }) };
    }),
  );
  const isAnyGone = proofs.some(({ proof }) => proof.verdict === 'resolved');
  const untriedPrompts = new Set(watch.map(({ prompt }) => prompt).filter((each) => !after.drawn.has(each)));
  const reruns = isAnyGone
    ? await rerunWatched([...untriedPrompts], { policy, takeAfter, takeBefore }, watch)
    : [];
  const rulings = await examineNewSignatures({
    policy,
    baseline,
    isComparable: (prompt) => before !== undefined || watch.length > 0 || hasBaseline(prompt),
    isAccountedFor: (signature, prompt) =>
      isKnown(signature, prompt) || eligible.some((each) => each.signature === signature),
    before,
    after,
  });

  const setbacks = [...rulings, ...reruns].flatMap(({ setback }) => setback ?? []);
  return proofs.map(({ aim, proof }) => {
    const { pValue, ...evidence } = withLateSightings(proof, aim, after, isKnown);
    const judgement = weigh(evidence, setbacks);
    const notes = [
      judgement.isOutage && explainShortfall([before, after]),
      rulings.some(({ found }) => found.status === 'not-compared') && NOT_COMPARED,
    ];
    return {
      ...evidence,
      ...judgement,
      reason: [judgement.reason, ...notes].filter(Boolean).join(' '),
      strength: validationStrength(policy, pValue),
      watched: reruns.map(({ rerun }) => rerun),
      newSignatures: rulings.map(({ found }) => found),
    };
  });
}

/** What a caller knows stands in for fresh trials, and never overrules them. */
export function knownBy(
  baseline: readonly BaselineTrial[],
  watch: readonly Watch[],
): (signature: string, prompt: string) => boolean {
  return (signature, prompt) => {
    const earlier = baseline.filter((trial) => trial.prompt === prompt);
    return (
      (earlier.length === 0 || earlier.some(({ signatures }) => signatures.includes(signature))) &&
      watch.some((each) => each.prompt === prompt && each.known?.includes(signature))
    );
  };
}

/** The before side goes on from the reproduction's last repetition, and no trial of it may come back. */
export function openSamplers(
  { reproductions, before, after }: Change,
  { spareTrials }: Policy,
): { before: Sampler | undefined; after: Sampler } {
  const tallies = reproductions.flatMap((each) => each.before);
  const usedIds = new Set(tallies.flatMap(({ observations }) => observations.map(({ trial }) => trial)));
  const asked = [
    ...tallies.map(({ prompt, observations }) => ({ prompt, repetition: observations.length })),
    ...reproductions.flatMap(({ baseline = [] }) => baseline),
  ].toSorted((a, b) => a.repetition - b.repetition);
  const lastRepetitions = new Map(asked.map(({ prompt, repetition }) => [prompt, repetition]));
  return {
    before: before && createSampler(before, { spareTrials, usedIds, lastRepetitions }),
    after: createSampler(after, { spareTrials, usedIds }),
  };
}

/** An error is not gone if it showed in any trial after the change, whatever that trial was drawn for. */
function withLateSightings(
  proof: Proof,
  aim: Aim,
  { drawn }: Sampler,
  isKnown: (signature: string, prompt: string) => boolean,
): Proof {
  const isOwn = (prompt: string): boolean => proof.after.some((each) => each.prompt === prompt);
  const after = [...drawn]
    .map(([prompt, trials]) => tally({ prompt, trials }, aim))
    .filter(({ prompt, count }) => isOwn(prompt) || (count > 0 && !isKnown(aim.signature, prompt)));
  if (proof.verdict === 'unresolved' || after.every(({ count }) => count === 0)) return proof;
  const reason = `Still seen in ${describeTallies(after)}.`;
  return { ...proof, verdict: 'unresolved', reason, isOutage: false, after };
}

/** A regression outweighs all else. Any other doubt about the rest matters only to a change that would pass. */
export function weigh(own: Judgement, setbacks: readonly Judgement[]): Required<Judgement> {
  const regressions = setbacks.filter(({ verdict }) => verdict === 'regressed');
  const deciding = regressions.length === 0 && own.verdict === 'resolved' ? setbacks : regressions;
  const [{ verdict } = own] = deciding;
  const grounds = deciding.length > 0 ? deciding : [own];
  return {
    verdict,
    reason: grounds.map(({ reason }) => reason).join(' '),
    isOutage: grounds.some(({ isOutage }) => isOutage),
  };
}

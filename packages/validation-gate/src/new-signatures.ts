import { isBlindTo } from './blind-spot.ts';
import {
  countAbsences,
  examineSuspect,
  mayBeNew,
  ruleUntried,
  type Round,
  type Ruling,
} from './examine-suspect.ts';
import type { Policy } from './policy.ts';
import type { BaselineTrial } from './reproduce.ts';
import type { Sampler } from './sampler.ts';
import { settleAll } from './settle-all.ts';
import { countShowing, findFamilies, findSuspects, type Suspect } from './suspects.ts';

interface Inquiry {
  readonly policy: Policy;
  readonly baseline: readonly BaselineTrial[];
  /** True for what the change aims at, and for what the caller knows a prompt showed before. */
  readonly isAccountedFor: (signature: string, prompt: string) => boolean;
  /** False for a prompt of which nothing is known without the change, and nothing can be learned. */
  readonly isComparable: (prompt: string) => boolean;
  readonly before: Sampler | undefined;
  readonly after: Sampler;
}

const MOST_ROUNDS = 3;

/** Rules on every new signature in the after side's trials, those that were drawn to confirm another included. */
export async function examineNewSignatures(inquiry: Inquiry): Promise<Ruling[]> {
  const { policy, baseline, isAccountedFor, before, after } = inquiry;
  const rulings: Ruling[] = [];
  const statusOf = (signature: string, prompt: string): string | undefined =>
    rulings.find(({ found }) => found.signature === signature && found.prompt === prompt)?.found.status;
  const isNew = (signature: string, prompt: string): boolean =>
    !isAccountedFor(signature, prompt) &&
    !baseline.some((trial) => trial.prompt === prompt && trial.signatures.includes(signature));
  const isUnexplained = (signature: string, prompt: string): boolean =>
    isNew(signature, prompt) &&
    !wasMasked(signature, prompt, baseline) &&
    (statusOf(signature, prompt) ?? 'not-repeated') === 'not-repeated';
  const isRegressed = (): boolean => rulings.some(({ found }) => found.status === 'confirmed');
  const ruleOn = async (suspects: readonly Suspect[], round: Round | undefined): Promise<void> => {
    const open = suspects.filter(({ signature, prompt }) => statusOf(signature, prompt) === undefined);
    rulings.push(...(await settleAll(open.map((suspect) => examine(suspect, inquiry, round)))));
  };

  for (let index = 0; index <= MOST_ROUNDS && !isRegressed(); index++) {
    // A round's own trials raise no suspicion until the next, or they would be evidence for what they suggested.
    const drawn = new Map([...after.drawn].map(([prompt, trials]) => [prompt, [...trials]]));
    const suspects = findSuspects(drawn, isNew);
    if (suspects.length === 0) break;
    const round =
      index < MOST_ROUNDS
        ? { policy, takeAfter: after.beginRound(), takeBefore: before?.beginRound() }
        : undefined;
    await ruleOn(suspects, round);
    if (!isRegressed()) await ruleOn(findFamilies(drawn, isUnexplained), round);
  }
  return rulings;
}

async function examine(
  suspect: Suspect,
  { policy, baseline, isComparable, after }: Inquiry,
  round: Round | undefined,
): Promise<Ruling> {
  const { signature, prompt, matches } = suspect;
  if (!isComparable(prompt)) return ruleUntried(suspect, 'not-compared');
  if (wasMasked(signature, prompt, baseline)) return ruleUntried(suspect, 'masked-before');

  // Where no regression could be confirmed, the trials at hand may clear a stray error: a side may have no more.
  const trials = after.drawn.get(prompt) ?? [];
  const isStray =
    countShowing(trials, matches) < policy.sightings &&
    countAbsences(trials, suspect) > policy.beforeTrials - policy.sightings;
  // So they do under `improves`, where nearly every batch has a stray, and each would cost another batch.
  if (isStray && (!round?.takeBefore || policy.name === 'improves')) {
    return ruleUntried(suspect, 'not-repeated');
  }
  if (round) return examineSuspect(suspect, round);
  const setback = mayBeNew(suspect, `it first showed in the last of ${MOST_ROUNDS} rounds of fresh trials`);
  return { ...ruleUntried(suspect, 'undecided'), setback };
}

function wasMasked(signature: string, prompt: string, baseline: readonly BaselineTrial[]): boolean {
  const earlier = baseline.filter((trial) => trial.prompt === prompt);
  return earlier.length > 0 && earlier.every((trial) => isBlindTo(signature, trial));
}

import { isMeasured } from './observe.ts';
import type { Policy } from './policy.ts';
import type { BaselineTrial } from './reproduce.ts';
import type { Sample, Sampler, Take } from './sampler.ts';
import { settleAll } from './settle-all.ts';
import { isMasked } from './subject.ts';
import { countMeasured, describeTallies, tally } from './tally.ts';
import type { PromptTally } from './trial.ts';
import { outage, type Judgement } from './verdict.ts';

/** A signature that showed on a prompt after the change, and had not before. */
export interface NewSignature {
  readonly signature: string;
  readonly prompt: string;
  /** The error as it was first seen. */
  readonly message: string;
  /** Only `confirmed` is a regression. `undecided` keeps the change from passing too. */
  readonly status: 'confirmed' | 'not-repeated' | 'seen-before' | 'masked-before' | 'undecided';
  /** The fresh trials that settled it. Null on a side where none were run. */
  readonly before: PromptTally | null;
  readonly after: PromptTally | null;
}

type Suspect = Pick<NewSignature, 'signature' | 'prompt' | 'message'>;

interface Inquiry {
  readonly policy: Policy;
  readonly baseline: readonly BaselineTrial[];
  /** True for what the change aims at, and for what the caller knows a prompt showed before. */
  readonly isAccountedFor: (signature: string, prompt: string) => boolean;
  readonly before: Sampler | undefined;
  readonly after: Sampler;
}

interface Ruling {
  readonly found: NewSignature;
  readonly setback?: Judgement;
}

/**
 * Puts each new signature in the after side's trials to fresh ones. The trial that raised the suspicion is no
 * evidence for it, since it was picked for having the error.
 */
export async function examineNewSignatures(inquiry: Inquiry): Promise<Ruling[]> {
  const takeAfter = inquiry.after.beginRound();
  const takeBefore = inquiry.before?.beginRound();
  return settleAll(findSuspects(inquiry).map((suspect) => examine(suspect, inquiry, takeAfter, takeBefore)));
}

function findSuspects({ after, baseline, isAccountedFor }: Inquiry): Suspect[] {
  return [...after.drawn].flatMap(([prompt, trials]) => {
    const old = new Set(baseline.flatMap((trial) => (trial.prompt === prompt ? trial.signatures : [])));
    const suspects = new Map<string, Suspect>();
    for (const { signature, message } of trials.filter(isMeasured).flatMap(({ findings }) => findings)) {
      if (old.has(signature) || isAccountedFor(signature, prompt) || suspects.has(signature)) continue;
      suspects.set(signature, { signature, prompt, message });
    }
    return [...suspects.values()];
  });
}

async function examine(
  suspect: Suspect,
  { policy, baseline }: Inquiry,
  takeAfter: Take,
  takeBefore: Take | undefined,
): Promise<Ruling> {
  const { signature, prompt } = suspect;
  const { beforeTrials: count, sightings } = policy;
  const earlier = baseline.filter((trial) => trial.prompt === prompt);
  if (earlier.length > 0 && earlier.every(({ masked }) => isMasked(signature, masked))) {
    return { found: { ...suspect, status: 'masked-before', before: null, after: null } };
  }

  const afterSample = await takeAfter(prompt, count);
  const after = tally(afterSample, { signature });
  const rule = (status: NewSignature['status'], before: PromptTally | null, setback?: Judgement): Ruling => ({
    found: { ...suspect, status, before, after },
    setback,
  });
  const undecided = (sample: Sample, why: string): Judgement =>
    sample.isComplete
      ? { verdict: 'inconclusive', reason: `${signature} may be new on ${prompt}, but ${why}.` }
      : outage(`to tell whether ${signature} is new on ${prompt}`);

  if (count - countAbsences(afterSample, signature) < sightings) return rule('not-repeated', null);
  if (!takeBefore) {
    return rule('undecided', null, undecided(afterSample, 'no before side was given to confirm it on'));
  }

  const beforeSample = await takeBefore(prompt, count);
  const before = tally(beforeSample, { signature });
  if (before.count > 0) return rule('seen-before', before);
  if (countMeasured(before) < count) {
    return rule('undecided', before, undecided(beforeSample, 'a trial before the change wrote nothing'));
  }
  if (countAbsences(beforeSample, signature) < sightings) return rule('masked-before', before);
  if (after.count < sightings) {
    return rule('undecided', before, undecided(afterSample, 'too few fresh trials could have shown it'));
  }
  const reason = `${signature} is new: fresh trials showed it in ${describeTallies([after])} after the change, and in ${before.summary} before.`;
  return rule('confirmed', before, { verdict: 'regressed', reason });
}

/** Code that does without the component counts: leading agents to one that they get wrong is a regression. */
function countAbsences({ trials }: Sample, signature: string): number {
  return trials.filter(
    (trial) =>
      isMeasured(trial) &&
      !isMasked(signature, trial.masked) &&
      !trial.findings.some((finding) => finding.signature === signature),
  ).length;
}

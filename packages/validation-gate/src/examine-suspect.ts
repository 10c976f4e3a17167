import { isBlindTo } from './blind-spot.ts';
import { isMeasured } from './observe.ts';
import type { Policy } from './policy.ts';
import type { Sample, Take } from './sampler.ts';
import type { Suspect } from './suspects.ts';
import { describeTallies, tally } from './tally.ts';
import type { PromptTally, Trial } from './trial.ts';
import { outage, type Judgement } from './verdict.ts';

/** A signature that showed on a prompt after the change, and had not before. */
export interface NewSignature {
  /** `*:Toast` stands for any new error about `Toast`, and `*:*` for any new error. */
  readonly signature: string;
  readonly prompt: string;
  /** The error as it was first seen. */
  readonly message: string;
  /** Only `confirmed` is a regression. `undecided` keeps the change from passing too. */
  readonly status:
    | 'confirmed'
    | 'not-repeated'
    | 'seen-before'
    | 'masked-before'
    | 'not-compared'
    | 'undecided';
  /** The fresh trials that settled it. Null on a side where none were run. */
  readonly before: PromptTally | null;
  readonly after: PromptTally | null;
}

export interface Ruling {
  readonly found: NewSignature;
  readonly setback?: Judgement;
}

export interface Round {
  readonly policy: Policy;
  readonly takeAfter: Take;
  readonly takeBefore: Take | undefined;
}

/** Draws fresh trials. The one that raised the suspicion is no evidence for it, since it was picked for having the error. */
export async function examineSuspect(
  suspect: Suspect,
  { policy, takeAfter, takeBefore }: Round,
): Promise<Ruling> {
  const { signature, prompt, members } = suspect;
  const { beforeTrials: count, sightings } = policy;
  const afterSample = await takeAfter(prompt, count);
  const after = tallySuspect(afterSample, suspect);
  const rule = (status: NewSignature['status'], before: PromptTally | null, setback?: Judgement): Ruling => ({
    found: { ...ruleUntried(suspect, status).found, before, after },
    setback,
  });
  const undecided = (sample: Sample, why: string): Judgement =>
    sample.isComplete ? mayBeNew(suspect, why) : outage(`to tell whether ${signature} is new on ${prompt}`);

  if (count - countAbsences(afterSample.trials, suspect) < sightings) return rule('not-repeated', null);
  if (!takeBefore) {
    return rule('undecided', null, undecided(afterSample, 'no before side was given to confirm it on'));
  }

  const beforeSample = await takeBefore(prompt, count);
  const before = tallySuspect(beforeSample, suspect);
  if (before.count > 0) return rule('seen-before', before);
  if (beforeSample.trials.filter(isMeasured).length < count) {
    return rule('undecided', before, undecided(beforeSample, 'a trial before the change wrote nothing'));
  }
  if (countAbsences(beforeSample.trials, suspect) < sightings) return rule('masked-before', before);
  if (after.count < sightings) {
    return rule('undecided', before, undecided(afterSample, 'too few fresh trials could have shown it'));
  }
  const name =
    members.length > 1 ? `${signature} (errors such as ${members.slice(0, 3).join(', ')})` : signature;
  const reason = `${name} is new: fresh trials showed it in ${describeTallies([after])} after the change, and in ${before.summary} before.`;
  return rule('confirmed', before, { verdict: 'regressed', reason });
}

export function ruleUntried({ signature, prompt, message }: Suspect, status: NewSignature['status']): Ruling {
  return { found: { signature, prompt, message, status, before: null, after: null } };
}

export function mayBeNew({ signature, prompt }: Suspect, why: string): Judgement {
  return { verdict: 'inconclusive', reason: `${signature} may be new on ${prompt}, but ${why}.` };
}

/** Code that does without the component counts: leading agents to one that they get wrong is a regression. */
export function countAbsences(trials: readonly Trial[], { members, matches }: Suspect): number {
  return trials.filter(
    (trial) =>
      isMeasured(trial) &&
      !members.every((member) => isBlindTo(member, trial)) &&
      !trial.findings.some(matches),
  ).length;
}

function tallySuspect({ prompt, trials }: Sample, { signature, matches }: Suspect): PromptTally {
  const relabel = (trial: Trial): Trial => ({
    ...trial,
    findings: trial.findings.filter(matches).map((finding) => ({ ...finding, signature })),
  });
  return tally(
    { prompt, trials: trials.map((trial) => (isMeasured(trial) ? relabel(trial) : trial)) },
    { signature },
  );
}

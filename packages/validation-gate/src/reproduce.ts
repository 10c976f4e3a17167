import { parseSignature } from '@vibegate/signature';
import { isMeasured } from './observe.ts';
import { resolvePolicy, type Policy, type PolicyOptions } from './policy.ts';
import { isFull } from './prove-improvement.ts';
import { createSampler, type Sampler, type Take } from './sampler.ts';
import { settleAll } from './settle-all.ts';
import { reproductionStrength, type Strength } from './strength.ts';
import { tallyScored } from './tally-scored.ts';
import { countMeasured, describeTallies, tally } from './tally.ts';
import type { PromptTally, Side, Trial } from './trial.ts';

export interface ReproduceOptions {
  readonly cases: readonly Case[];
  readonly before: Side;
  /** `classic` when left out. The reproductions carry it on to `validate`. */
  readonly policy?: PolicyOptions;
}

interface Case {
  readonly signature: string;
  /** The prompts on which the signature appeared. */
  readonly prompts: readonly string[];
}

/** The gate fills in every field. The optional ones may be missing from a record that a caller kept or built. */
export interface Reproduction {
  readonly signature: string;
  readonly verdict: 'reproduced' | 'not-reproduced' | 'inconclusive';
  readonly reason: string;
  readonly conditions: Side['conditions'];
  readonly before: readonly PromptTally[];
  /** The export that the signature's findings were about, if they named one. */
  readonly about?: string | null;
  readonly policy?: Policy;
  readonly strength?: Strength;
  /** All that was wrong or hidden in the measured trials, by which `validate` tells what is new. */
  readonly baseline?: readonly BaselineTrial[];
}

export interface BaselineTrial {
  readonly prompt: string;
  readonly repetition: number;
  readonly signatures: readonly string[];
  readonly masked: readonly string[];
  readonly rendering?: Trial['rendering'];
}

/** A signature is real when it shows often enough in fresh trials of one of its prompts. */
export async function reproduce(options: ReproduceOptions): Promise<Reproduction[]> {
  const { cases, before } = options;
  const policy = resolvePolicy(options.policy);
  assertCases(cases);
  const sampler = createSampler(before, { spareTrials: policy.spareTrials, usedIds: new Set() });
  const take = sampler.beginRound();

  const searched = await settleAll(
    cases.map(async ({ signature, prompts }) => ({
      signature,
      tallies: await settleAll(
        [...new Set(prompts)].map((prompt) => lookFor(signature, prompt, take, policy)),
      ),
    })),
  );
  return searched.map(({ signature, tallies }) => ({
    signature,
    ...(policy.name === 'improves' ? judgeSeen : judge)(tallies, policy),
    conditions: { ...before.conditions },
    before: tallies,
    about: findAbout(signature, sampler),
    policy,
    strength: reproductionStrength(policy),
    baseline: tallies.flatMap(({ prompt }) => baselineOf(prompt, sampler)),
  }));
}

export function assertCases(cases: readonly Case[]): void {
  for (const { signature, prompts } of cases) {
    parseSignature(signature);
    if (prompts.length === 0) {
      throw new Error(`Expected at least one prompt on which to reproduce ${signature}.`);
    }
  }
}

/** `strict` draws only as many trials at a time as could settle the matter. */
async function lookFor(signature: string, prompt: string, take: Take, policy: Policy): Promise<PromptTally> {
  if (policy.name === 'improves') return tallyScored(await take(prompt, policy.beforeTrials), { signature });
  let count = policy.name === 'strict' ? policy.sightings : policy.beforeTrials;
  for (;;) {
    const sample = await take(prompt, count);
    const seen = tally(sample, { signature });
    const lacking = policy.sightings - seen.count;
    count += lacking;
    if (lacking <= 0 || count > policy.beforeTrials || !sample.isComplete) return seen;
  }
}

function judge(
  tallies: readonly PromptTally[],
  { sightings, beforeTrials }: Policy,
): Pick<Reproduction, 'verdict' | 'reason'> {
  const seen = `Seen in ${describeTallies(tallies)}`;
  if (tallies.some(({ count }) => count >= sightings)) return { verdict: 'reproduced', reason: `${seen}.` };

  const couldHaveReproduced = tallies.some(
    (each) => each.count + beforeTrials - countMeasured(each) >= sightings,
  );
  return couldHaveReproduced
    ? { verdict: 'inconclusive', reason: `${seen}, but too few trials could be measured to tell.` }
    : { verdict: 'not-reproduced', reason: `${seen}; it takes ${sightings}.` };
}

/** For `improves`, one sighting leaves room to become rarer. */
function judgeSeen(
  tallies: readonly PromptTally[],
  { beforeTrials }: Policy,
): Pick<Reproduction, 'verdict' | 'reason'> {
  const seen = `Seen in ${describeTallies(tallies)}`;
  if (tallies.some(({ count }) => count > 0)) return { verdict: 'reproduced', reason: `${seen}.` };
  return tallies.every((each) => isFull(each, beforeTrials))
    ? { verdict: 'not-reproduced', reason: `${seen}.` }
    : { verdict: 'inconclusive', reason: `${seen}, but too few trials could be measured to tell.` };
}

function findAbout(signature: string, { drawn }: Sampler): string | null {
  const findings = [...drawn.values()].flat().flatMap((trial) => (isMeasured(trial) ? trial.findings : []));
  return findings.find((each) => each.signature === signature && each.about?.name)?.about?.name ?? null;
}

function baselineOf(prompt: string, { drawn }: Sampler): BaselineTrial[] {
  return (drawn.get(prompt) ?? []).flatMap((trial, index) => {
    if (!isMeasured(trial)) return [];
    const signatures = [...new Set(trial.findings.map(({ signature }) => signature))];
    const { masked = [], rendering } = trial;
    return {
      prompt,
      repetition: index + 1,
      signatures,
      masked: [...masked],
      ...(rendering && { rendering }),
    };
  });
}

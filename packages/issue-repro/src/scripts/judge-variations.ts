import { isDeepStrictEqual } from 'node:util';
import { reproduce, type Reproduction } from '@vibegate/validation-gate';
import { NO_ERROR, type Claim } from '../claim.ts';
import type { Variation } from './read-variations.ts';
import { runControl, type ScriptContext, type ScriptRun } from './run-script.ts';
import { caseOf, scriptSide } from './script-side.ts';

export interface JudgedVariation extends Variation {
  /** Only one that is `counted` has a say in the verdict. */
  readonly standing: 'counted' | 'context' | 'thrown-out' | 'unmeasured';
  /** Why it is not counted. */
  readonly reason: string | null;
  /** `reproduced` when every run showed the variation's actual value. */
  readonly gate: Reproduction['verdict'];
  readonly runs: readonly ScriptRun[];
}

type Standing = Pick<JudgedVariation, 'standing' | 'reason'>;

/** Runs every script through the gate's reproduce step, and says how far each can be believed. */
export async function judgeVariations(
  context: ScriptContext,
  variations: readonly Variation[],
): Promise<{ judged: JudgedVariation[]; reproductions: Reproduction[] }> {
  const { repetitions } = context.settings;
  const before = scriptSide(context, variations, context.source, ({ shows }) => shows === 'actual');
  const reproductions = await reproduce({
    cases: variations.map((_, index) => caseOf(index)),
    before,
    // No run is replaced, or a script that mostly fails could pass for a steady one.
    policy: { beforeTrials: repetitions, sightings: repetitions, afterTrials: repetitions, spareTrials: 0 },
  });
  const judged: JudgedVariation[] = [];
  for (const [index, variation] of variations.entries()) {
    const runs = before.runs[index] ?? [];
    const gate = reproductions[index]?.verdict ?? 'inconclusive';
    judged.push({ ...variation, ...(await findStanding(context, variation, runs)), gate, runs });
  }
  return { judged, reproductions };
}

async function findStanding(
  context: ScriptContext,
  variation: Variation,
  runs: readonly ScriptRun[],
): Promise<Standing> {
  const changed = runs.find((run) => run.changed !== undefined)?.changed;
  if (changed !== undefined) {
    return { standing: 'thrown-out', reason: `it changed ${changed} in the project` };
  }
  if (runs.some(({ ignoredService }) => ignoredService)) {
    return { standing: 'thrown-out', reason: 'it never called the service, so it does the same without it' };
  }
  const failed = runs.find((run) => run.shows === 'nothing');
  // A sighting stands even if another run failed, but an absence needs every run.
  if (failed && !runs.some(({ shows }) => shows === 'actual')) {
    return { standing: 'unmeasured', reason: failed.reason };
  }
  if (await showsSameWithoutProject(context, variation, runs)) {
    return { standing: 'thrown-out', reason: 'it shows the same with the project absent' };
  }
  const reason = whyContext(context.claim, variation, runs);
  return { standing: reason === null ? 'counted' : 'context', reason };
}

/**
 * A missing project fails by nature and a hollow one succeeds in silence, so an honest failure is tried only against
 * the hollow one, and an honest silence only against the missing one. A service needs no control: its values come
 * from its own replies, of which an absent one gives none.
 */
async function showsSameWithoutProject(
  context: ScriptContext,
  variation: Variation,
  runs: readonly ScriptRun[],
): Promise<boolean> {
  const seen =
    runs.find(({ shows }) => shows === 'actual') ?? runs.find(({ shows }) => shows === 'expected') ?? runs[0];
  if (context.settings.start !== undefined || !seen || seen.shows === 'nothing') return false;
  const isQuiet =
    seen.observed === 0 ||
    seen.observed === '' ||
    (seen.shows === 'expected' && variation.expected === NO_ERROR);
  for (const absence of ['missing', 'hollow'] as const) {
    if (absence === 'hollow' ? isQuiet : variation.observe === 'exit' && !isQuiet) continue;
    const control = await runControl(context, variation, absence);
    if (control.shows === seen.shows && (control.shows !== 'other' || control.observed === seen.observed)) {
      return true;
    }
  }
  return false;
}

function whyContext(
  claim: Claim,
  { observe, expected, actual }: Variation,
  runs: readonly ScriptRun[],
): string | null {
  if (observe !== claim.observe) return `the report is about ${claim.observe}`;
  if (isDeepStrictEqual(expected, actual)) {
    return 'its expected and actual values are the same, which proves nothing';
  }
  if (!isDeepStrictEqual(actual, claim.actual)) return 'its actual value is not the one reported';
  if (runs.some(({ shows, isOnClaim }) => shows !== 'nothing' && isOnClaim === false)) {
    return `it did not request ${claim.request}`;
  }
  return null;
}

import { findUnscored, formatScore, isCompleted, meanScore, type MeanScores } from './scores.ts';
import { fisherTest } from './statistics.ts';
import type { Observation, PromptTally } from './trial.ts';
import { outage, type Judgement, type Verdict } from './verdict.ts';

/** One signature that the change aims at, with what the trials after it showed. */
interface Compared {
  /** Of its reproduction. */
  readonly verdict: Verdict;
  readonly before: readonly PromptTally[];
  readonly after: readonly PromptTally[];
}

interface Improvement extends Judgement {
  readonly pValue: number;
  readonly meanScores: MeanScores;
}

interface Frequency {
  readonly trials: number;
  /** The trials that count as having any of the signatures. */
  readonly errors: number;
  /** The same, added up over the signatures. */
  readonly sightings: number;
}

/** Judges the signatures together. Every doubt about a trial weighs against the change. */
export function proveImprovement(compared: readonly Compared[], afterTrials: number): Improvement {
  const beforeTallies = compared.flatMap((each) => each.before);
  const afterTallies = compared.flatMap((each) => each.after);
  const earlier = observationsOf(beforeTallies).filter(({ result }) => result !== 'unmeasured');
  const later = observationsOf(afterTallies).filter(isCompleted);
  // A signature that was not seen before cannot be dodged, so doing without its component is no fault.
  const unearned = observationsOf(
    compared.flatMap(({ verdict, after }) => (verdict === 'reproduced' ? after : [])),
  ).filter((each) => isCompleted(each) && each.result !== 'clean' && !isPresent(each));

  const before = frequencyOf(earlier.filter(isPresent), earlier);
  const seen = frequencyOf(later.filter(isPresent), later);
  const after = frequencyOf([...later.filter(isPresent), ...unearned], later);
  const meanScores = { before: meanScore(beforeTallies), after: meanScore(afterTallies) };
  const conclude = (judgement: Judgement): Improvement => ({
    ...judgement,
    pValue: fisherTest(before, after),
    meanScores,
  });

  const gap = findGap(afterTallies, afterTrials, 'after');
  if (gap) return conclude(gap);
  const counts = describeCounts(before, seen, compared.length);
  const scores = `from ${formatScore(meanScores.before)} to ${formatScore(meanScores.after)}`;
  const doubts = [...new Set(unearned.map(({ trial, detail }) => `in ${trial} ${detail}`))].join('; ');
  const evidence = doubts ? `${counts} Not every other trial counts as clean: ${doubts}.` : counts;
  if (!isRarer(before, seen)) return conclude({ verdict: 'unresolved', reason: `No rarer. ${counts}` });
  if (!isRarer(before, after)) {
    return conclude({ verdict: 'inconclusive', reason: `Not shown to be rarer. ${evidence}` });
  }
  if ((meanScores.after ?? -Infinity) < (meanScores.before ?? Infinity)) {
    return conclude({ verdict: 'unresolved', reason: `The mean score fell ${scores}. ${evidence}` });
  }
  const reason = `Rarer in these trials, which may be luck. ${evidence} The mean score went ${scores}.`;
  return conclude({ verdict: 'resolved', reason });
}

/** What keeps one side's trials from being compared, if anything does. */
export function findGap(
  tallies: readonly PromptTally[],
  wanted: number,
  side: 'before' | 'after',
): Judgement | undefined {
  const lacking = tallies.find((each) => !isFull(each, wanted));
  if (lacking) return outage(`on ${lacking.prompt} ${side} the change`);
  const unscored = findUnscored(tallies);
  if (unscored.length === 0) return undefined;
  const reason = `The improves policy compares mean scores, but these trials ${side} the change have no score from 0 to 100: ${unscored.join(', ')}.`;
  return { verdict: 'inconclusive', reason, isOutage: true };
}

/** Enough trials completed, and not all of them were empty. */
export function isFull({ observations }: PromptTally, wanted: number): boolean {
  return (
    observations.filter(isCompleted).length >= wanted &&
    observations.some(({ result }) => result !== 'unmeasured')
  );
}

/** Sightings break a tie: otherwise one stubborn signature in every trial would hide the cure of all the rest. */
function isRarer(before: Frequency, after: Frequency): boolean {
  const fall = (count: keyof Frequency): number =>
    before[count] * after.trials - after[count] * before.trials;
  return (fall('errors') || fall('sightings')) > 0;
}

function frequencyOf(counted: readonly Observation[], all: readonly Observation[]): Frequency {
  const countTrials = (list: readonly Observation[]): number => new Set(list.map(({ trial }) => trial)).size;
  return { trials: countTrials(all), errors: countTrials(counted), sightings: counted.length };
}

function describeCounts(before: Frequency, after: Frequency, signatures: number): string {
  const shares = `${before.errors} of ${before.trials} trials before the change, and ${after.errors} of ${after.trials} after`;
  return signatures === 1
    ? `Seen in ${shares}.`
    : `One or more of the ${signatures} signatures showed in ${shares}; their sightings went from ${before.sightings} to ${after.sightings}.`;
}

function observationsOf(tallies: readonly PromptTally[]): Observation[] {
  return tallies.flatMap(({ observations }) => observations);
}

function isPresent({ result }: Observation): boolean {
  return result === 'present';
}

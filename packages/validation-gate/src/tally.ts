import { observe, type Aim } from './observe.ts';
import type { Sample } from './sampler.ts';
import type { Observation, PromptTally } from './trial.ts';

export function tally({ prompt, trials }: Pick<Sample, 'prompt' | 'trials'>, aim: Aim): PromptTally {
  return tallyObservations(
    prompt,
    trials.map((trial) => observe(trial, aim)),
  );
}

export function tallyObservations(prompt: string, observations: readonly Observation[]): PromptTally {
  const count = countOf({ observations }, 'present');
  const avoided = countOf({ observations }, 'avoided');
  const unmeasured = countOf({ observations }, 'unmeasured');
  const notes = [
    avoided > 0 && `${avoided} could not have shown it`,
    unmeasured > 0 && `${unmeasured} more not measured`,
  ].filter(Boolean);
  const summary = `${count} of ${observations.length - unmeasured}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  return { prompt, count, summary, observations };
}

export function countOf(
  { observations }: Pick<PromptTally, 'observations'>,
  wanted: Observation['result'],
): number {
  return observations.filter(({ result }) => result === wanted).length;
}

export function countMeasured(each: PromptTally): number {
  return each.observations.length - countOf(each, 'unmeasured');
}

export function describeTallies(tallies: readonly PromptTally[]): string {
  return tallies.map(({ prompt, summary }) => `${summary} on ${prompt}`).join(', ');
}

/** The prompt on which the error reproduced best. It is chosen before any trial of the change is seen. */
export function leadingTally(tallies: readonly PromptTally[], sightings: number): PromptTally | undefined {
  const rate = (each: PromptTally): number => each.count / countMeasured(each);
  return tallies.filter(({ count }) => count >= sightings).toSorted((a, b) => rate(b) - rate(a))[0];
}

import { observe, type Aim } from './observe.ts';
import type { Sample } from './sampler.ts';
import { withScore } from './scores.ts';
import { isWithin } from './subject.ts';
import { tallyObservations } from './tally.ts';
import type { Observation, PromptTally, Trial } from './trial.ts';

/** A tally as `improves` takes it: with each trial's score, and with the rubric's signatures read as habits to drop. */
export function tallyScored({ prompt, trials }: Sample, aim: Aim): PromptTally {
  const observeOne = aim.signature.startsWith('rubric:') ? observeRubric : observe;
  return tallyObservations(
    prompt,
    trials.map((trial) => withScore(observeOne(trial, aim), trial)),
  );
}

/** Not writing the subject of `rubric:RULE:SUBJECT` is the cure, so any use of the library will do. Hiding it will not. */
function observeRubric(trial: Trial, { signature }: Aim): Observation {
  const observation = observe(trial, { signature });
  const subject = signature.split(':').slice(2).join(':');
  const isHidden = observation.result === 'clean' && trial.masked?.some((mask) => isWithin(subject, mask));
  return isHidden
    ? { ...observation, result: 'avoided', detail: `the code hides its errors on ${subject}` }
    : observation;
}

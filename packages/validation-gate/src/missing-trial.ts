import type { Trial } from './trial.ts';

/** Stands in for a trial that a side did not give, which is as unmeasured as one that crashed. */
export function missingTrial(prompt: string, repetition: number): Trial & { readonly isMissing: true } {
  return { id: `repetition ${repetition} of ${prompt}`, outcome: 'errored', findings: [], isMissing: true };
}

export function isMissing(trial: Trial): boolean {
  return 'isMissing' in trial;
}

import type { StoredNight, StoredTrial } from '@vibegate/results';

/** The signatures that one trial gained and lost. */
export interface ChangedFindings {
  readonly trial: string;
  readonly target: string;
  readonly prompt: string;
  readonly added: readonly string[];
  readonly removed: readonly string[];
}

/** Both nights hold the same trials, in the same order. */
export function findChangedFindings(before: StoredNight, after: StoredNight): ChangedFindings[] {
  return after.trials.flatMap((trial, index) => {
    const [was, is] = [signaturesOf(before.trials[index]), signaturesOf(trial)];
    const [added, removed] = [
      is.filter((each) => !was.includes(each)),
      was.filter((each) => !is.includes(each)),
    ];
    return added.length + removed.length === 0
      ? []
      : { trial: trial.id, target: trial.target, prompt: trial.prompt, added, removed };
  });
}

function signaturesOf(trial: StoredTrial | undefined): string[] {
  return [...new Set(trial?.findings.map(({ signature }) => signature))];
}

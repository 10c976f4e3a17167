import type { StoredNight } from '@vibegate/results';
import type { Finding } from '@vibegate/signature';

/** One signature on one subject target, with every prompt that showed it. */
export interface Failure {
  readonly target: string;
  readonly signature: string;
  readonly prompts: readonly string[];
  readonly example: Finding;
}

export function collectFailures({ targets, trials }: StoredNight): Failure[] {
  const subjects = new Set(targets.filter(({ subject }) => subject).map(({ name }) => name));
  const failures = new Map<string, Failure>();
  for (const { target, prompt, findings } of trials.filter((trial) => subjects.has(trial.target))) {
    for (const finding of findings) {
      const { signature } = finding;
      const key = `${target} ${signature}`;
      const known = failures.get(key) ?? { target, signature, prompts: [], example: finding };
      failures.set(key, { ...known, prompts: [...new Set([...known.prompts, prompt])] });
    }
  }
  return [...failures.values()];
}

/** The library's name for what the failure is about; empty when it names nothing. */
export function subjectOf({ example }: Failure): string {
  return example.about?.name ?? '';
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

import { isRenderSignature, type Finding } from '@vibegate/signature';
import type { NightTrials } from './night-to-debug.ts';

/** One signature on one subject target, with every prompt that showed it. */
export interface Failure {
  readonly target: string;
  readonly signature: string;
  readonly prompts: readonly string[];
  readonly example: Finding;
  /** The findings of the example's trial, which hold its cause if it has one. */
  readonly siblings?: readonly Finding[];
}

/** Those on the most prompts come first. */
export function collectFailures({ targets, trials }: Pick<NightTrials, 'targets' | 'trials'>): Failure[] {
  const subjects = new Set(targets.filter(({ subject }) => subject).map(({ name }) => name));
  const failures = new Map<string, Failure>();
  const inLibrary = new Set(
    trials.flatMap(({ target, findings }) =>
      findings.filter(isLibrarysOwn).map(({ signature }) => `${target} ${signature}`),
    ),
  );
  for (const { target, prompt, findings } of trials.filter((trial) => subjects.has(trial.target))) {
    for (const finding of findings) {
      const { signature } = finding;
      const key = `${target} ${signature}`;
      // A browser's signature does not say whose fault it is, and the agent's own slips must not bury the library's.
      if (isRenderSignature(signature) && !isLibrarysOwn(finding) && inLibrary.has(key)) continue;
      const known = failures.get(key);
      const isBetterExample = !known || weakness(finding) < weakness(known.example);
      const { example, siblings } = isBetterExample ? { example: finding, siblings: findings } : known;
      failures.set(key, {
        target,
        signature,
        example,
        siblings,
        prompts: [...new Set([...(known?.prompts ?? []), prompt])],
      });
    }
  }
  return [...failures.values()].toSorted((left, right) => right.prompts.length - left.prompts.length);
}

/** It is about the library, and follows from no other error. */
export function isLibrarysOwn({
  about,
  causedBy,
}: {
  readonly about?: unknown;
  readonly causedBy?: string;
}): boolean {
  return Boolean(about) && causedBy === undefined;
}

function weakness({ causedBy, isInferred }: Finding): number {
  return (causedBy === undefined ? 0 : 2) + (isInferred ? 1 : 0);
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

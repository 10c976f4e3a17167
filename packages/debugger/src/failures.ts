import { isRenderSignature, type Finding } from '@vibegate/signature';
import type { NightTrials } from './night-to-debug.ts';

/** One signature on one subject target, with every prompt that showed it. */
export interface Failure {
  readonly target: string;
  readonly signature: string;
  readonly prompts: readonly string[];
  readonly example: Finding;
  /** A rule of axe's can be broken in several exports. `example` is of the commonest, and these are of the rest. */
  readonly otherExamples?: readonly Finding[];
  /** The findings of the example's trial, which hold its cause if it has one. */
  readonly siblings?: readonly Finding[];
  /** Every wrong call of a function has one signature. These are the calls that are wrong in another way than `example`. */
  readonly otherCalls?: readonly Pick<Failure, 'example' | 'siblings'>[];
}

interface Sighting {
  readonly target: string;
  readonly prompt: string;
  readonly finding: Finding;
  readonly siblings: readonly Finding[];
}

/** Those on the most prompts come first. */
export function collectFailures({ targets, trials }: Pick<NightTrials, 'targets' | 'trials'>): Failure[] {
  const subjects = new Set(targets.filter(({ subject }) => subject).map(({ name }) => name));
  const sightings = trials
    .filter(({ target }) => subjects.has(target))
    .flatMap(({ target, prompt, findings: siblings }) =>
      siblings.map((finding) => ({ target, prompt, finding, siblings })),
    );
  const groups = groupBy(sightings, ({ target, finding }) => `${target} ${finding.signature}`);
  return [...groups.values()]
    .flatMap(toFailure)
    .toSorted((left, right) => right.prompts.length - left.prompts.length);
}

function toFailure(all: readonly Sighting[]): Failure | [] {
  // A browser's signature does not say whose fault it is, and the agent's own slips must not bury the library's.
  const inLibrary = all.filter(
    ({ finding }) => isRenderSignature(finding.signature) && isLibrarysOwn(finding),
  );
  const byExport = [...groupBy(inLibrary, ({ finding }) => finding.about?.name ?? '').values()].toSorted(
    (left, right) => right.length - left.length,
  );
  const [best] =
    byExport[0] ?? all.toSorted((left, right) => weakness(left.finding) - weakness(right.finding));
  if (!best) return [];
  const otherExamples = byExport.slice(1).flatMap(([first]) => first?.finding ?? []);
  const calls = best.finding.signature.startsWith('bad-call:')
    ? all.filter(({ finding }) => isLibrarysOwn(finding))
    : [];
  const otherCalls = [...groupBy(calls, ({ finding }) => finding.message).values()].flatMap(([first]) =>
    first && first.finding.message !== best.finding.message
      ? { example: first.finding, siblings: first.siblings }
      : [],
  );
  return {
    target: best.target,
    signature: best.finding.signature,
    example: best.finding,
    siblings: best.siblings,
    prompts: [...new Set((inLibrary.length > 0 ? inLibrary : all).map(({ prompt }) => prompt))],
    ...(otherExamples.length > 0 && { otherExamples }),
    ...(otherCalls.length > 0 && { otherCalls }),
  };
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

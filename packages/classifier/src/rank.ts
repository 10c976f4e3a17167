import type { FailureClass } from './classify.ts';

/** One classified error, in one attempt. */
export interface Occurrence {
  readonly signature: string;
  readonly class: FailureClass;
  readonly reason: string;
  /** Whatever tells one night from another, such as its date. */
  readonly night: string;
  readonly target: string;
  readonly prompt: string;
}

export interface FailureGroup extends Pick<Occurrence, 'signature' | 'class' | 'reason'> {
  readonly count: number;
  readonly nights: readonly string[];
  readonly targets: readonly string[];
  readonly prompts: readonly string[];
}

// One signature can have several classes, as when only one target lacks a guide. Its group takes the most useful.
const PRECEDENCE: readonly FailureClass[] = ['docs', 'api', 'setup', 'variance', 'noise'];

/** One group for each signature: those seen on the most nights first, then on the most prompts, then most often. */
export function rankFailures(occurrences: readonly Occurrence[]): FailureGroup[] {
  const bySignature = new Map<string, [Occurrence, ...Occurrence[]]>();
  for (const occurrence of occurrences) {
    const members = bySignature.get(occurrence.signature);
    if (members) members.push(occurrence);
    else bySignature.set(occurrence.signature, [occurrence]);
  }
  return [...bySignature.values()]
    .map(toGroup)
    .toSorted(
      (left, right) =>
        right.nights.length - left.nights.length ||
        right.prompts.length - left.prompts.length ||
        right.count - left.count ||
        compareText(left.signature, right.signature),
    );
}

function toGroup(members: readonly [Occurrence, ...Occurrence[]]): FailureGroup {
  const [leader = members[0]] = members.toSorted(
    (left, right) =>
      PRECEDENCE.indexOf(left.class) - PRECEDENCE.indexOf(right.class) ||
      compareText(left.reason, right.reason),
  );
  const distinct = (key: 'night' | 'target' | 'prompt'): string[] =>
    [...new Set(members.map((each) => each[key]))].toSorted();
  return {
    signature: leader.signature,
    class: leader.class,
    reason: leader.reason,
    count: members.length,
    nights: distinct('night'),
    targets: distinct('target'),
    prompts: distinct('prompt'),
  };
}

/** The same in every locale. */
function compareText(left: string, right: string): number {
  return Number(left > right) - Number(left < right);
}

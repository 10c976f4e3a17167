import type { Tone } from '../html/parts.ts';
import type { FailureRecord } from '../night-record.ts';

/** Where a failure stands at the end of the night, the most pressing first. */
export const STANDINGS = {
  fixed: { label: 'Fix ready', tone: 'good', isPressing: true },
  'awaiting-merge': { label: 'Awaiting merge', tone: 'info', isPressing: true },
  concern: { label: 'API concern', tone: 'warning', isPressing: true },
  inconclusive: { label: 'Inconclusive', tone: 'unknown', isPressing: true },
  'backed-out': { label: 'Fix backed out', tone: 'bad', isPressing: true },
  unfixed: { label: 'Not fixed', tone: 'bad', isPressing: true },
  ungated: { label: 'Not gated', tone: 'unknown', isPressing: true },
  'not-reproduced': { label: 'Not reproduced', tone: 'neutral', isPressing: false },
  'set-aside': { label: 'Set aside', tone: 'neutral', isPressing: false },
} as const satisfies Record<string, { label: string; tone: Tone; isPressing: boolean }>;

export type Standing = keyof typeof STANDINGS;

export function standingOf({ outcome, verdict, class: failureClass, example }: FailureRecord): Standing {
  if (outcome === 'fixed' || outcome === 'awaiting-merge') return outcome;
  if (outcome === 'commented') return 'concern';
  if (verdict === 'inconclusive') return verdict;
  if (outcome === 'backed-out') return outcome;
  if (verdict === 'not-reproduced') return verdict;
  if (verdict !== null) return 'unfixed';
  const isNotItsOwn = ['noise', 'variance'].includes(failureClass) || example.causedBy !== undefined;
  return isNotItsOwn ? 'set-aside' : 'ungated';
}

export function mostPressingFirst(failures: readonly FailureRecord[]): FailureRecord[] {
  const rank = (failure: FailureRecord): number => Object.keys(STANDINGS).indexOf(standingOf(failure));
  return failures.toSorted((left, right) => rank(left) - rank(right));
}

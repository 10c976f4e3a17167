export type Verdict =
  | 'resolved'
  | 'unresolved'
  | 'regressed'
  | 'reproduced'
  | 'not-reproduced'
  | 'inconclusive';

export interface Judgement {
  readonly verdict: Verdict;
  readonly reason: string;
  /** It is `inconclusive` because trials could not be measured, which says nothing about the change. */
  readonly isOutage?: boolean;
}

export function outage(what: string): Judgement {
  return { verdict: 'inconclusive', reason: `Too few trials could be measured ${what}.`, isOutage: true };
}

export type Verdict =
  | 'resolved'
  | 'unresolved'
  | 'regressed'
  | 'reproduced'
  | 'not-reproduced'
  | 'inconclusive';

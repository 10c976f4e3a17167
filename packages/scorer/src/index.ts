export type { Deduction, Dimension } from './deduction.ts';
export { scoreDimensions, type DimensionScores } from './dimensions.ts';
export { scoreAttempt, type ScoredAttempt } from './score-attempt.ts';

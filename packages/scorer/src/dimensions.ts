import type { CheckResult } from '@vibegate/checker';

export interface DimensionScores {
  readonly correctness: number;
}

export const POINTS_PER_ERROR = 15;

/** Scores from 0 to 100, by the same rule for every target. An empty answer has no errors, and scores 0. */
export function scoreDimensions({
  findings,
  isEmpty,
}: Pick<CheckResult, 'findings' | 'isEmpty'>): DimensionScores {
  return { correctness: isEmpty ? 0 : Math.max(0, 100 - POINTS_PER_ERROR * findings.length) };
}

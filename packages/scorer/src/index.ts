export type { Deduction, Dimension } from './deduction.ts';
export { scoreAttempt, scoreRendering, type ScoredAttempt } from './score-attempt.ts';
export {
  RUBRIC_POINTS,
  type RubricClaim,
  type RubricDeduction,
  type RubricRule,
  type RubricScore,
  type RubricSettings,
  type WeighedScore,
} from './rubric/rubric.ts';
export { scorePaths, type ScoredFile, type ScoredPaths } from './rubric/score-paths.ts';
export { scoreRubric } from './rubric/score-rubric.ts';
export { rubricSettings } from './rubric/settings.ts';
export { weighClaims } from './rubric/weigh-claims.ts';

export { findNightIssue, NIGHT_LABEL, nightTitle, resultsBranch } from './night-names.ts';
export { NIGHT_FILE, nightFiles, parseNight, trialFiles } from './night-files.ts';
export type { Prompt, StoredNight, StoredTrial, TrialWithFiles } from './night.ts';
export {
  DIMENSIONS,
  summarizeNight,
  type Dimension,
  type NightSummary,
  type TargetSummary,
} from './summary.ts';
export type { AstryxAttempt, AstryxTarget } from './astryx/iteration.ts';
export type { AstryxNight } from './astryx/night.ts';
export { findNights, isNightFile, type FoundNight } from './find-nights.ts';
export { readNights } from './read-nights.ts';

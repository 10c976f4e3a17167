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

export { resultsBranch } from './night-names.ts';
export { NIGHT_FILE, parseNight } from './night-files.ts';
export { describeComparison, type Comparison } from './compare-targets.ts';
export type { Prompt, Spending, StoredNight, StoredTrial, TrialWithFiles } from './night.ts';
export {
  DIMENSIONS,
  summarizeNight,
  type Dimension,
  type NightSummary,
  type TargetSummary,
} from './summary.ts';
export type { AstryxAttempt, AstryxTarget } from './astryx/iteration.ts';
export type { AstryxNight } from './astryx/night.ts';
export type { FoundNight } from './find-nights.ts';
export { readNights } from './read-nights.ts';
export {
  parseTuning,
  type BuilderScore,
  type Diagnosis,
  type DocsIssue,
  type GuideEdit,
  type Iteration,
  type Round,
  type Tuning,
} from './tuning.ts';
export {
  parseBench,
  type BenchContext,
  type BenchRun,
  type BenchStep,
  type StoredBench,
} from './bench/bench.ts';
export { summarizeBench, type BenchRow } from './bench/summarize-bench.ts';

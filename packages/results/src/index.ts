export { findNightIssue, NIGHT_LABEL, nightDate, nightTitle, resultsBranch } from './night-names.ts';
export { NIGHT_FILE, nightFiles, parseNight, readTrial, trialFiles } from './night-files.ts';
export { describeComparison, type Comparison } from './compare-targets.ts';
export { mergeShards, type FoundShard } from './merge-shards.ts';
export { formatShard, parseShard, SHARD_FILE, type StoredShard } from './shard.ts';
export { addSpending, formatSpending, parseSpending, SPENDING_FILE, spendingOf } from './spending.ts';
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
export { findNights, isNightFile, type FoundNight } from './find-nights.ts';
export { findStored, type Stored } from './find-stored.ts';
export { readNights } from './read-nights.ts';
export {
  formatTuning,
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
  formatBench,
  parseBench,
  type BenchContext,
  type BenchRun,
  type BenchStep,
  type StoredBench,
} from './bench/bench.ts';
export { summarizeBench, type BenchRow } from './bench/summarize-bench.ts';

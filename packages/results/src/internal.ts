// For Vibegate's own packages. Anything here may change in any release.
export { formatBench } from './bench/bench.ts';
export { findNights, isNightFile } from './find-nights.ts';
export { mergeShards, type FoundShard } from './merge-shards.ts';
export { nightFiles, readTrial, trialFiles } from './night-files.ts';
export { findNightIssue, NIGHT_LABEL, nightDate, nightTitle } from './night-names.ts';
export { formatShard, parseShard, SHARD_FILE, type StoredShard } from './shard.ts';
export { addSpending, formatSpending, parseSpending, SPENDING_FILE, spendingOf } from './spending.ts';
export { formatTuning } from './tuning.ts';

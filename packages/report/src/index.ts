export type { FailureRecord, NightRecord, TrialRecord } from './night-record.ts';
export { writeNightReport } from './night/write-night-report.ts';
export { writeBenchReport } from './bench/write-bench-report.ts';
export { writeTuningReport } from './tuning/write-tuning-report.ts';
export { serveStatus, type StatusServer } from './live/serve-status.ts';

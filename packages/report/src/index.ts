export type { FailureRecord, NightRecord, TrialRecord } from './night-record.ts';
export { writeNightReport } from './night/write-night-report.ts';

export type { FailureRecord, NightRecord, TrialRecord } from './night-record.ts';

export { bump, type BumpOptions, type BumpResult } from './bump.ts';
export { checkEdit, type CheckResult } from './check-edit.ts';
export { findSuitePaths } from './code-paths.ts';
export { compareReports, type CompareResult } from './compare-reports.ts';
export { formatResult, type RegressResult } from './format-result.ts';
export { recordBaseline, type BaselineResult } from './record-baseline.ts';
export { rerunFailing, type RerunResult } from './rerun-failing.ts';
export type { RegressSettings } from './settings.ts';
export { sweep, type SweepResult } from './sweep.ts';

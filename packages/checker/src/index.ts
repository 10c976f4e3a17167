export { openChecker, type Checker, type CheckerOptions } from './checker.ts';
export type { CheckResult } from './code/check-files.ts';
export type { DocsComparison, Drift } from './docs/compare-docs.ts';
export type { PropInfo } from './library/props.ts';

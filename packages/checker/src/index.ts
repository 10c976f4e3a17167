export { openChecker, type Checker, type CheckerOptions } from './checker.ts';
export type { CheckResult } from './check-files.ts';
export type { DocsComparison, Drift } from './compare-docs.ts';
export type { PropInfo } from './props.ts';

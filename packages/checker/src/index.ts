export { openChecker, type Checker, type CheckerOptions } from './checker.ts';
export type { CheckResult } from './code/check-files.ts';
export type { PathsResult } from './code/check-paths.ts';
export type { Mask } from './code/mask.ts';
export type { Audit, AuditedDrift, DocsSource } from './docs/audit.ts';
export type { DocsComparison } from './docs/compare-docs.ts';
export type { Drift } from './docs/docs-page.ts';
export { readDocs } from './docs/find-docs.ts';
export type { PropInfo } from './library/props.ts';

export type { IssueText } from './issue-text.ts';
export { readForgeIssue, readIssueFile } from './read-issue.ts';
export type { ReproReport } from './report.ts';
export { reproduceIssue, type ReproOptions, type ReproResult } from './reproduce-issue.ts';
export type { FixSettings, ReproSettings } from './settings.ts';

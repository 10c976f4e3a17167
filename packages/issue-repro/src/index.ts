export type { IssueText } from './issue-text.ts';

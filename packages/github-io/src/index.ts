export type {
  BranchCommit,
  Comment,
  Forge,
  Issue,
  NewIssue,
  NewPullRequest,
  PullRequest,
  WikiEdit,
} from './forge.ts';
export type { Author } from './git.ts';
export { findToken } from './github/find-token.ts';
export { openGitHubForge } from './github/open-github-forge.ts';
export type { GitHubOptions } from './github/options.ts';
export { openLocalForge } from './local-forge.ts';
export { codeBlock, inlineCode } from './quote.ts';
export { cloneBranch, type Checkout } from './checkout.ts';

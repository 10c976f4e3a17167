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
export { checkOutCommit, resolveRef } from './check-out-ref.ts';
export type { Author } from './git.ts';
export { openLocalForge } from './local-forge.ts';
export { codeBlock, inlineCode } from './quote.ts';
export {
  addWorktree,
  cloneBranch,
  commitFolder,
  containsCommit,
  createRepository,
  diffCommits,
  type Checkout,
  type FileChange,
} from './checkout.ts';
export { readBranches } from './read-commit.ts';

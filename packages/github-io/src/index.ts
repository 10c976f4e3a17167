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
export { checkOutCommit, findDefaultBranch, resolveRef, resolveTree } from './check-out-ref.ts';
export { refuseNewerMarker } from './format-version.ts';
export type { Author } from './git.ts';
export { findToken } from './github/find-token.ts';
export { openGitHubForge } from './github/open-github-forge.ts';
export type { GitHubOptions } from './github/options.ts';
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
export { readWorkingTree, type WorkingTree } from './read-working-tree.ts';
export { withPreviewSteps, type ForgeSteps } from './preview/preview-steps.ts';
export { withFolderLock } from './with-folder-lock.ts';
export { withForgeLock } from './with-forge-lock.ts';
export { shortHash } from './short-hash.ts';
export { BODY_LIMIT } from './fit-body.ts';

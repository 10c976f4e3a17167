// For Vibegate's own packages. Anything here may change in any release.
export { checkOutCommit, findDefaultBranch, resolveRef, resolveTree } from './check-out-ref.ts';
export {
  addWorktree,
  commitFolder,
  containsCommit,
  createRepository,
  diffCommits,
  type FileChange,
} from './checkout.ts';
export { BODY_LIMIT } from './fit-body.ts';
export { refuseNewerMarker } from './format-version.ts';
export { withPreviewSteps, type ForgeSteps } from './preview/preview-steps.ts';
export { readBranches } from './read-commit.ts';
export { readWorkingTree, type WorkingTree } from './read-working-tree.ts';
export { redactForPublishing } from './redact-secrets.ts';
export { shortHash } from './short-hash.ts';
export { withFolderLock } from './with-folder-lock.ts';
export { withForgeLock } from './with-forge-lock.ts';

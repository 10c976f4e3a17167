// For Vibegate's own packages. Anything here may change in any release.
export { findPackage } from './find-package.ts';
export { isWithin } from './is-within.ts';
export { forgetResult } from './lifecycle/forget-result.ts';
export { observeRuns, type ObservedRun, type RunObserver } from './lifecycle/observe-runs.ts';
export type { RunFile } from './open-run-file.ts';
export { parseJson } from './parse-json.ts';
export { createPool, settleAll, type Pool } from './pool.ts';
export { readPackageJson } from './read-package-json.ts';
export { decodeText, readJsonFile, readTextFile, type FileKind } from './read-text-file.ts';
export { readTree, TreeTooLargeError, type Tree, type TreeLimits } from './read-tree.ts';
export { refuseNewer, refuseNewerFile } from './refuse-newer.ts';
export { replaceFile, replaceFiles } from './replace-file.ts';
export { quoteForShell } from './run-command.ts';
export { createTemporaryFolder, type TemporaryFolder } from './temporary-folder.ts';

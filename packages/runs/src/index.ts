export { createPool, type Pool } from './pool.ts';
export { readTree, type Tree } from './read-tree.ts';
export {
  listRuns,
  withRun,
  type ExecOptions,
  type Phase,
  type Run,
  type RunIdentity,
  type RunLimits,
  type RunOptions,
  type RunRecord,
} from './run.ts';
export type { SandboxSettings } from './sandbox-settings.ts';
export {
  quoteForShell,
  runCommand,
  type CommandOptions,
  type CommandResult,
  type Outcome,
} from './run-command.ts';
export { createTemporaryFolder, type TemporaryFolder } from './temporary-folder.ts';

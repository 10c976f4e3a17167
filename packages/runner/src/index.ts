export { openBudget, type Budget } from './budget.ts';
export { checkoutSandbox } from './confine.ts';
export { assertMayWrite, type NightContext, type Progress } from './context.ts';
export { UnscoredNightError } from './coverage.ts';
export type { Environment } from './environment.ts';
export { namesComponent, type FairnessProblem } from './fairness.ts';
export { openJournal, type Journal } from './journal.ts';
export { mergeNight } from './merge-night.ts';
export type { Shard } from './plan.ts';
export { previewNight, type NightPreview } from './preview-night.ts';
export type { RunnerResult } from './publish-night.ts';
export { regradeNight, type RegradedNight } from './regrade-night.ts';
export {
  readResultsBranch,
  readResultsFolder,
  writeResultsFolder,
  type ResultsFiles,
} from './results-files.ts';
export { runNight } from './run-night.ts';
export { runPrompt, type TrialContext } from './run-prompt.ts';
export { runScript, ScriptError } from './run-script.ts';
export { runShard, type ShardResult } from './run-shard.ts';
export type {
  Caps,
  Fairness,
  LibrarySettings,
  Persona,
  PreviewSettings,
  RunnerSettings,
  TargetSettings,
} from './settings.ts';
export { openStage, withMainStage, type Stage } from './stage.ts';
export { trialRecords } from './trial-records.ts';
export { findFiledIssue } from './find-filed-issue.ts';
export type { Lookup } from './lookups/read-lookups.ts';
export { openProjectEnvironment, type ProjectFile, type ProjectSettings } from './project-environment.ts';
export { runInEnvironment, type Work } from './run-in-environment.ts';

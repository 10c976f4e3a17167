// For Vibegate's own packages. Anything here may change in any release.
export { openBudget, type Budget } from './budget.ts';
export { checkoutSandbox } from './confine.ts';
export { assertMayWrite } from './context.ts';
export type { Environment } from './environment.ts';
export { namesComponent } from './fairness.ts';
export { findFiledIssue } from './find-filed-issue.ts';
export { openJournal, type Journal } from './journal.ts';
export type { Lookup } from './lookups/read-lookups.ts';
export { openProjectEnvironment, type ProjectFile, type ProjectSettings } from './project-environment.ts';
export { writeResultsFolder } from './results-files.ts';
export { runInEnvironment, type Work } from './run-in-environment.ts';
export { runPrompt, type TrialContext } from './run-prompt.ts';
export { runScript } from './run-script.ts';
export { openStage, withMainStage, type Stage } from './stage.ts';
export { trialRecords } from './trial-records.ts';

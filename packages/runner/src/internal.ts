// For Vibegate's own packages. Anything here may change in any release.
export { assertCapCanHold, openBudget, type Budget } from './budget.ts';
export { checkoutSandbox } from './confine.ts';
export { assertMayWrite } from './context.ts';
export { readDocsFiles } from './docs-files.ts';
export type { Environment } from './environment.ts';
export { checkDocsCommand, compareTargets, namesComponent } from './fairness.ts';
export { findFiledIssue } from './find-filed-issue.ts';
export { openJournal, type Journal } from './journal.ts';
export type { Lookup } from './lookups/read-lookups.ts';
export { planNight } from './plan.ts';
export { openProjectEnvironment, type ProjectFile, type ProjectSettings } from './project-environment.ts';
export { writeResultsFolder } from './results-files.ts';
export { NOT_STARTED, runInEnvironment, type Work } from './run-in-environment.ts';
export { runPrompt, type TrialContext } from './run-prompt.ts';
export { runScript } from './run-script.ts';
export { assertDocsCanWork, openStage, withMainStage, type Stage } from './stage.ts';
export { trialRecords } from './trial-records.ts';

export { debugNight, type DebugReport } from './debug-night.ts';
export type { FailureReport } from './failure-report.ts';
export { prepareForge } from './prepare-forge.ts';
export type { DebuggerSettings, LedgerSettings } from './settings.ts';

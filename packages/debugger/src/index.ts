export { debugBacklog, type BacklogReport } from './debug-backlog.ts';
export { debugNight, type DebugReport } from './debug-night.ts';
export type { FailureReport } from './failure-report.ts';
export { gateRefs, type RefsRequest, type RefsVerdict } from './gate-refs.ts';
export { prepareForge } from './prepare-forge.ts';
export type { DebuggerSettings, LedgerSettings } from './settings.ts';
export { auditLibrary, type DocsPlaces } from './triage/audit-library.ts';
export { triageNights, type Triage, type TriagedFailure, type TriagedNight } from './triage/triage-nights.ts';
export { importNight } from './import-night.ts';

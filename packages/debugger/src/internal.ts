// For Vibegate's own packages. Anything here may change in any release.
export { findLeaks } from './find-leaks.ts';
export { requireTracker } from './find-tracker.ts';
export { checkLedger } from './ledger-rows.ts';
export { readNightBranches } from './triage/read-night-branches.ts';

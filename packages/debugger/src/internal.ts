// For Vibegate's own packages. Anything here may change in any release.
export { findLeaks } from './find-leaks.ts';
export { readNightBranches } from './triage/read-night-branches.ts';

// For Vibegate's own packages. Anything here may change in any release.
export { findDrifts, unknownName } from './find-drifts.ts';

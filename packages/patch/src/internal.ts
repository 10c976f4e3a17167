// For Vibegate's own packages. Anything here may change in any release.
export { findViolations } from './find-violations.ts';

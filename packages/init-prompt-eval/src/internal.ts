// For Vibegate's own packages. Anything here may change in any release.
export { checkTuning } from './open-tuning.ts';

// For Vibegate's own packages. Anything here may change in any release.
export { findStored, type Stored } from './find-stored.ts';
export { updateNightPage, writeNightPage } from './night/keep-night-page.ts';
export { listGaps } from './night/list-gaps.ts';

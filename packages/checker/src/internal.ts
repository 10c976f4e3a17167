// For Vibegate's own packages. Anything here may change in any release.
export { isError, wholeMessage } from './compiler/diagnostics.ts';
export { readTsconfig } from './compiler/tsconfig.ts';

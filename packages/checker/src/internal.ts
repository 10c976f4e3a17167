// For Vibegate's own packages. Anything here may change in any release.
export { startCompilerProcess, type CompilerProcess } from './compiler/compiler-process.ts';
export { isError, wholeMessage } from './compiler/diagnostics.ts';
export { readTsconfig } from './compiler/tsconfig.ts';
export { orUnmeasured } from './unmeasured.ts';

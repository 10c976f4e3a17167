export { generateTasks, type GenerateOptions, type Generation } from './generate/generate-tasks.ts';
export { STRATEGIES, type Strategy } from './context/choose-context.ts';
export { findTasks, type Task } from './load/find-tasks.ts';
export { runBench, type BenchOptions } from './run-bench.ts';
export type { BenchSettings } from './settings.ts';

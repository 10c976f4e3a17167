export type { NightContext, Progress } from './context.ts';
export { UnscoredNightError } from './coverage.ts';
export type { FairnessProblem } from './fairness.ts';
export { mergeNight } from './merge-night.ts';
export type { Shard } from './plan.ts';
export { previewNight, type NightPreview } from './preview-night.ts';
export type { RunnerResult } from './publish-night.ts';
export { regradeNight, type RegradedNight } from './regrade-night.ts';
export { readResultsBranch, readResultsFolder, type ResultsFiles } from './results-files.ts';
export { runNight } from './run-night.ts';
export { ScriptError } from './run-script.ts';
export { runShard, type ShardResult } from './run-shard.ts';
export type {
  Caps,
  Fairness,
  LibrarySettings,
  Persona,
  PreviewSettings,
  RunnerSettings,
  TargetSettings,
} from './settings.ts';

export { assertMayWrite, type NightContext } from './context.ts';
export type { Environment } from './environment.ts';
export { runNight, type RunnerResult } from './run-night.ts';
export { runPrompt } from './run-prompt.ts';
export { ScriptError } from './run-script.ts';
export type { LibrarySettings, Persona, RunnerSettings, TargetSettings } from './settings.ts';
export { openStage, withMainStage, type Stage } from './stage.ts';

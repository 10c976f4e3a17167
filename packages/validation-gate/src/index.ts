export type { Observation, PromptTally, Side, Trial } from './trial.ts';
export { reproduce, type Reproduction, type ReproduceOptions } from './reproduce.ts';
export { validate, type ValidateOptions, type Validation } from './validate.ts';
export type { Verdict } from './verdict.ts';
export * from './pass-sets.ts';

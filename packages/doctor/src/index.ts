export type { Check } from './check.ts';
export { formatCheckup } from './format-checkup.ts';
export { runChecks, type Checkup } from './run-checks.ts';
export type { Setup } from './setup.ts';

import type { TrialKey } from '../agent.ts';

export const TRIAL_KEY: TrialKey = {
  role: 'builder',
  phase: 'run',
  attempt: 1,
  target: 'ui',
  prompt: 'page',
  persona: 'naive',
  repetition: 1,
  docsHash: 'none',
};

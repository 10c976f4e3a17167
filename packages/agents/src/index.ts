export type { Agent, AgentRequest, AgentResult, TrialKey, Usage } from './agent.ts';
export { createAgent, type AgentOptions } from './create-agent.ts';
export { listHandoffs, type Handoff } from './handoff.ts';
export { withRecorder } from './recorder.ts';
export { runTrial, type TrialResult } from './trial.ts';

export type { Agent, AgentRequest, AgentResult, TrialKey, Usage } from './agent.ts';
export { createAgent, DRIVER_NAMES, type AgentOptions } from './create-agent.ts';
export { listHandoffs, type Handoff } from './handoff.ts';
export { isAgentInstructions } from './place-guide.ts';
export { readUntrustedFile } from './read-untrusted-file.ts';
export { withRecorder } from './recorder.ts';
export { redactSecrets } from './secrets.ts';
export { stripMachinePaths } from './strip-machine-paths.ts';
export { runAgent, runTrial, type TrialResult } from './trial.ts';

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readTree } from '@vibegate/runs';
import type { Agent, AgentRequest, AgentResult } from './agent.ts';
import { writtenFiles } from './changes.ts';

export interface TrialResult extends AgentResult {
  /** The files that the agent added or changed, by their path in the workspace. */
  readonly files: Readonly<Record<string, string>>;
}

/** Has the agent do its task in a workspace that is ready, and saves the transcript however it ends. */
export async function runAgent(agent: Agent, request: AgentRequest): Promise<AgentResult> {
  const { run, task } = request;
  await writeFile(join(run.folder, 'task.md'), task);
  await run.enter('agent');
  const result = await agent.run(request);
  await writeFile(join(run.folder, 'transcript.txt'), result.transcript);
  await run.enter('grading');
  return result;
}

/** `runAgent`, with the files written. It reads the whole workspace twice, so it suits a starter, not a repository. */
export async function runTrial(agent: Agent, request: AgentRequest): Promise<TrialResult> {
  const { workspace } = request.run;
  const before = await readTree(workspace);
  const result = await runAgent(agent, request);
  const written = writtenFiles(before, await readTree(workspace));
  return {
    ...result,
    files: Object.fromEntries(written.map(([path, content]) => [path, content.toString()])),
  };
}

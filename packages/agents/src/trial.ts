import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTree } from '@vibegate/runs/internal';
import type { Agent, AgentRequest, AgentResult } from './agent.ts';
import { textOf, writtenFiles } from './changes.ts';
import { cleanResult } from './clean-result.ts';
import { placeGuide } from './place-guide.ts';
import { checkWorkspace, readWork } from './read-work.ts';
import { runStreaming } from './run-streaming.ts';
import { redactSecrets } from './secrets.ts';
import { openTranscriptFile } from './transcript-file.ts';

export interface TrialResult extends AgentResult {
  /** The files that the agent added or changed, by their path in the workspace. */
  readonly files: Readonly<Record<string, string>>;
}

/** Has the agent do its task in a workspace that is ready, and saves the transcript however it ends. */
export async function runAgent(agent: Agent, request: AgentRequest): Promise<AgentResult> {
  deliverGuide(agent, request);
  return runWithTranscript(agent, request);
}

/** `runAgent`, with the files written. It reads the whole workspace twice, so it suits a starter, not a repository. */
export async function runTrial(agent: Agent, request: AgentRequest): Promise<TrialResult> {
  const { workspace } = request.run;
  deliverGuide(agent, request);
  const before = await readTree(workspace);
  const ended = await runWithTranscript(agent, request);
  const { result, after } = await readWork(workspace, before, ended, agent.secrets);
  const files = writtenFiles(before, after).map(([path, content]) => [
    redactSecrets(path, agent.secrets),
    redactSecrets(textOf(content), agent.secrets),
  ]);
  // The reason may name a file.
  const reason = result.reason && redactSecrets(result.reason, agent.secrets);
  request.run.noteAgent?.({ ...result, reason });
  return { ...result, reason, files: Object.fromEntries(files) };
}

function deliverGuide({ guideFile }: Agent, { guide, run }: AgentRequest): void {
  if (guide !== undefined && guideFile !== undefined) placeGuide(run.workspace, guide, guideFile);
}

async function runWithTranscript(agent: Agent, request: AgentRequest): Promise<AgentResult> {
  const { run, task, onTranscript } = request;
  const redact = (text: string): string => redactSecrets(text, agent.secrets);
  writeFileSync(join(run.folder, 'task.md'), redact(task));
  await run.enter('agent');

  const transcript = openTranscriptFile(join(run.folder, 'transcript.txt'), agent.secrets, onTranscript);
  let result: AgentResult;
  try {
    result = await runStreaming(agent, request, transcript.write);
    run.assertRoom?.(result.transcript);
  } catch (error) {
    transcript.write(`\n[stopped by ${error}]\n`);
    // The error goes on to the run's event log and the terminal.
    const message = error instanceof Error ? error.message : String(error);
    throw redact(message) === message ? error : new Error(redact(message));
  } finally {
    transcript.close();
  }
  const ended = checkWorkspace(run.workspace, cleanResult(result, redact));
  run.noteAgent?.(ended);
  await run.enter('grading');
  return ended;
}

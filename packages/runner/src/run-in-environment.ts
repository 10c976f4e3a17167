import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runTrial, type Agent, type AgentRequest, type TrialResult } from '@vibegate/agents';
import type { Run } from '@vibegate/runs';
import type { Ticket } from './budget.ts';
import type { Environment } from './environment.ts';
import { sourceFiles } from './grade-files.ts';
import { LOG_FILE } from './lookups/programs.ts';
import { readLookups, type Lookup } from './lookups/read-lookups.ts';
import { LOOKUPS_FILE } from './trial-records.ts';

export interface Work extends TrialResult {
  /** Those of `files` that are graded. */
  readonly code: Readonly<Record<string, string>>;
  /** Left out where none could be recorded. */
  readonly lookups?: readonly Lookup[];
}

interface WorkRequest extends Pick<AgentRequest, 'key' | 'task' | 'run' | 'timeoutMs' | 'guide'> {
  /** More text files for the workspace, by path. */
  readonly given?: Readonly<Record<string, string>>;
  /** Has a recording keep the look-ups with their output, so that a replay has them too. */
  readonly keepsLookups?: boolean;
}

/** How the reason begins for a trial that a cap turned away. */
export const NOT_STARTED = 'it was not started';

/** Has an agent work in a copy of the starter project. Its result counts only if the shared files stayed as they were. */
export async function runInEnvironment(
  { environment, agent, ticket }: { environment: Environment; agent: Agent; ticket?: Ticket | undefined },
  { given = {}, keepsLookups = false, ...request }: WorkRequest,
): Promise<Work> {
  if (ticket?.refusal) {
    const reason = `${NOT_STARTED}: ${ticket.refusal}`;
    return { outcome: 'limited', reason, transcript: '', files: {}, code: {} };
  }
  const { run } = request;
  const findChange = await environment.watch();
  await environment.fillWorkspace(run.workspace);
  for (const [path, text] of Object.entries(given)) {
    mkdirSync(dirname(join(run.workspace, path)), { recursive: true });
    writeFileSync(join(run.workspace, path), text);
  }
  const isRecorded = environment.docsCommand !== null && (keepsLookups || !agent.isReplay);

  const start = (maxCost?: number): Promise<TrialResult> =>
    runTrial(agent, { ...request, maxCost, logs: keepsLookups ? [LOG_FILE] : undefined });
  const result = await (ticket ? ticket.spend(start) : start());
  const lookups = isRecorded ? saveLookups(run, agent.secrets) : undefined;
  const work = { ...result, code: sourceFiles(result.files), lookups };
  const changed = await findChange({ isConfined: result.isSandboxed === true || agent.isReplay });
  if (changed === undefined) return work;
  return { ...work, outcome: 'errored', reason: `the shared file ${changed} was changed while it ran` };
}

function saveLookups({ scratch, folder }: Run, secrets: readonly string[] | undefined): Lookup[] {
  const lookups = readLookups(scratch, secrets);
  if (lookups.length > 0) {
    writeFileSync(join(folder, LOOKUPS_FILE), lookups.map((each) => `${JSON.stringify(each)}\n`).join(''));
  }
  return lookups;
}

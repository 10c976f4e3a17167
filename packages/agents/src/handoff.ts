import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { listRuns } from '@vibegate/runs';
import { decodeText, replaceFile } from '@vibegate/runs/internal';
import type { Agent, AgentRequest, AgentResult } from './agent.ts';
import { readUntrustedFile } from './read-untrusted-file.ts';

export interface Handoff {
  readonly run: string;
  /** The task folder: `TASK.md` beside `workspace/`. */
  readonly folder: string;
  readonly taskFile: string;
}

const TASK_FILE = 'TASK.md';
const DONE_FILE = 'DONE';
const FAILED_FILE = 'FAILED';
const POLL_MS = 200;
const MAX_MARK_BYTES = 20_000_000;

/** Lays out a task folder, then waits for an outside agent to fill it and mark it done. */
export function handoffAgent(model: string, log?: (line: string) => void): Agent {
  return {
    name: model === '' ? 'handoff' : `handoff (${model})`,
    isReplay: false,
    async run(request) {
      const taskFile = join(request.run.scratch, TASK_FILE);
      await replaceFile(taskFile, formatTask(request));
      log?.(`Waiting up to ${request.timeoutMs / 60_000} min for a fresh agent to do ${taskFile}`);
      return waitForMark(request);
    },
  };
}

/** The task folders that are waiting for an agent. */
export async function listHandoffs(runsFolder: string): Promise<Handoff[]> {
  return (await listRuns(runsFolder, { onDamaged() {} }))
    .filter(({ phase, pid, scratch }) => phase === 'agent' && isAlive(pid) && findMark(scratch) === undefined)
    .map(({ id, scratch }) => ({ run: id, folder: scratch, taskFile: join(scratch, TASK_FILE) }))
    .filter(({ taskFile }) => existsSync(taskFile));
}

function formatTask({ task, run, withoutTools }: AgentRequest): string {
  const place = withoutTools
    ? `Answer from this text alone: read no other file, and run no command. Write your files in ${run.workspace}.`
    : `The project is the folder ${run.workspace}. Run commands from there, and stay inside it.`;
  return `${task.trimEnd()}

## Where to work, and how to finish

${place}

As your very last step, write one or two sentences on what you did to ${join(run.scratch, DONE_FILE)}.
If you cannot do the task, write the reason to ${join(run.scratch, FAILED_FILE)} instead.
The folder is collected and removed as soon as either file exists.
`;
}

async function waitForMark({ run, timeoutMs }: AgentRequest): Promise<AgentResult> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const mark = findMark(run.scratch);
    if (mark === undefined && Date.now() >= deadline) {
      return {
        outcome: 'limited',
        reason: `it was not marked done within ${timeoutMs / 1000} s`,
        transcript: '',
      };
    }
    // Also after a mark appears, since a file exists a moment before its text does.
    await sleep(POLL_MS);
    if (mark === undefined) continue;
    const transcript = decodeText(
      readUntrustedFile(join(run.scratch, mark), MAX_MARK_BYTES) ?? Buffer.alloc(0),
    );
    return mark === DONE_FILE
      ? { outcome: 'completed', reason: null, transcript }
      : { outcome: 'errored', reason: 'it marked the task as failed', transcript };
  }
}

function findMark(folder: string): string | undefined {
  return [FAILED_FILE, DONE_FILE].find((name) => existsSync(join(folder, name)));
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

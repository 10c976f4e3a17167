import { mkdir, mkdtemp, realpath, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { CommandResult, ExecOptions } from '@vibegate/runs';
import type { AgentRequest, AgentResult } from '../agent.ts';
import { redactSecrets } from '../secrets.ts';
import type { Driver, Invocation } from './driver.ts';
import type { Program } from '../find-program.ts';
import { judge } from './judge.ts';
import { lastWords } from './last-words.ts';
import type { Access } from './read-access.ts';
import { watchStream } from './watch-stream.ts';

export interface ProgramSetup {
  readonly driver: Driver;
  readonly program: Program;
  readonly access: Access;
  readonly model: string | undefined;
  readonly graceMs: number;
  readonly onFailedRequest: (message: string) => void;
}

export async function runProgram(setup: ProgramSetup, request: AgentRequest): Promise<AgentResult> {
  const { driver, program, access, model } = setup;
  const { task, run, timeoutMs, maxCost, withoutTools } = request;
  // An earlier try in this run could have left links, which would lead these writes out of the sandbox.
  if ((await realpath(run.home).catch(() => null)) !== run.home) {
    return { outcome: 'errored', reason: 'its home folder was removed or replaced', transcript: '' };
  }
  const folder = await mkdtemp(join(run.home, 'agent-'));
  // These programs leave files in the temporary folder, and Codex's sandbox fails if its settings are inside that.
  const TMPDIR = await mkdtemp(join(run.home, 'tmp-'));

  const start = ({ args, env }: Invocation, more?: Partial<ExecOptions>): Promise<CommandResult> =>
    run.exec([program.path, ...args], {
      env: { ...access.env, TMPDIR, ...env },
      readable: program.readable,
      timeoutMs,
      ...more,
    });
  const succeeds = async (probe: Invocation): Promise<boolean> =>
    (await start(probe)).outcome === 'completed';
  const launch = await driver.launch({ ...access, run, folder, model, maxCost, withoutTools, succeeds });
  for (const [path, text] of Object.entries(launch.files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }

  const stream = watchStream(driver.createParser(), {
    graceMs: setup.graceMs,
    maxCost,
    secrets: access.secrets,
    onLine: request.onTranscript,
    onFailedRequest: (message) => setup.onFailedRequest(lastWords(redactSecrets(message, access.secrets))),
  });
  const deadline = performance.now() + timeoutMs;
  const exit = await start(launch, { input: task, signal: stream.stop, onOutput: stream.write });
  const state = stream.end();
  const { transcript, commands, usage } = state;
  const untold = state.ending?.outcome === 'completed' ? launch.findUntoldEnding?.() : undefined;
  const judgement = judge(
    { ...state, ending: untold ?? state.ending },
    { ...exit, isTimedOut: performance.now() >= deadline },
  );
  return { ...judgement, transcript, commands, usage, model: state.model };
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { onExit } from 'signal-exit';
import { listFamily, signalProcess } from './processes.ts';

export interface WatchOptions {
  readonly cwd: string;
  readonly timeoutMs: number;
  /** Output goes to files: a pipe loses its end when a runner exits early, and a stray child can hold it open. */
  readonly stdoutFile: string;
  readonly stderrFile: string;
}

export type Ending =
  | { readonly kind: 'exited'; readonly status: number }
  | { readonly kind: 'signalled'; readonly signal: string }
  /** `running` has the command lines of the processes that it had started and that were still there. */
  | { readonly kind: 'hung'; readonly running: readonly string[] };

const GRACE_MS = 1500;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Runs a shell command line in a process group of its own, none of which outlives it. */
export async function runWatched(commandLine: string, options: WatchOptions): Promise<Ending> {
  const { cwd, timeoutMs, stdoutFile, stderrFile } = options;
  const outputs = [stdoutFile, stderrFile].map((file) => openSync(file, 'a'));
  const child = spawn(commandLine, {
    cwd,
    shell: true,
    detached: true,
    stdio: ['ignore', ...outputs],
    env: {
      ...process.env,
      PATH: [join(cwd, 'node_modules', '.bin'), process.env['PATH']].join(delimiter),
      // Inherited from a node:test run, this makes `node --test` skip its files and exit with 0.
      NODE_TEST_CONTEXT: undefined,
    },
  });
  for (const output of outputs) closeSync(output);
  const exit = once(child, 'exit').then(([status, signal]): Ending =>
    status === null ? { kind: 'signalled', signal } : { kind: 'exited', status },
  );
  const group = child.pid;
  if (group === undefined) return exit;

  const endGroup = (): void => signalProcess(-group, 'SIGKILL');
  const cancelExitHook = onExit(endGroup);
  try {
    const ending = await within(timeoutMs, exit);
    if (ending) return ending;

    const family = await listFamily(group);
    // Interrupted, some runners say which test they were in.
    signalProcess(-group, 'SIGINT');
    await within(GRACE_MS, exit);
    for (const { pid } of family.filter((entry) => entry.group !== group)) signalProcess(pid, 'SIGKILL');
    return {
      kind: 'hung',
      running: family.filter(({ pid }) => pid !== group).map((entry) => entry.commandLine),
    };
  } finally {
    endGroup();
    cancelExitHook();
    await exit;
  }
}

function within(milliseconds: number, exit: Promise<Ending>): Promise<Ending | undefined> {
  return Promise.race([exit, delay(Math.min(milliseconds, LONGEST_TIMER_MS), undefined, { ref: false })]);
}

import { spawn, type ChildProcess } from 'node:child_process';
import { resolve } from 'node:path';
import { atExit } from '../exit-hook.ts';
import { formatBytes } from '../format-bytes.ts';
import { errorCode } from '../if-possible.ts';
import { followSandbox, type Confinement } from '../sandbox/bubblewrap.ts';
import { confine } from '../sandbox/confine.ts';
import { createMarkedFolder, markedFolderPath } from '../marked-folder.ts';
import { collectOutput } from './collect-output.ts';
import { baseEnvironment, type Environment } from './command-environment.ts';
import { describeExit, errored, type CommandResult, type Ending, type Exit } from './command-result.ts';
import type { DiskMeter } from './disk-meter.ts';
import { endTree, endTreeNow, markerVariable, type ProcessTree } from './process-tree.ts';

/** A line for the shell, or a program and its arguments, which no shell sees. */
export type Command = string | readonly string[];

export interface ProcessOptions {
  readonly timeoutMs: number;
  /** Standard input is closed after it. */
  readonly input?: string;
  /** Added to the few variables that every command gets. */
  readonly env?: Environment;
  /** Gets the output as it streams, in whole characters. */
  readonly onOutput?: (text: string, stream: 'stdout' | 'stderr') => void;
  /** Ends the whole process tree. The command then counts as `errored`. */
  readonly signal?: AbortSignal;
}

export interface Surroundings {
  readonly cwd: string;
  readonly home: string;
  readonly marker: string;
  readonly outputBytes: number;
  readonly disk: DiskMeter;
  readonly confinement: Confinement | undefined;
}

export interface StartedCommand {
  readonly tree: ProcessTree;
  /** Settles once no process of the tree is left. */
  readonly result: Promise<CommandResult>;
  readonly stop: (reason: string) => void;
}

const CANCELLED = 'it was cancelled';
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const DISK_CHECK_MS = 200;
const PIPE_GRACE_MS = 200;

export function startCommand(
  command: Command,
  options: ProcessOptions,
  around: Surroundings,
): StartedCommand {
  const argv = typeof command === 'string' ? ['/bin/sh', '-c', command] : command;
  if (!argv[0]) {
    throw new Error('Expected a command line, or a program and its arguments, but got no program.');
  }
  const { marker, confinement, disk } = around;
  if (options.signal?.aborted) return neverStarted(marker, errored(CANCELLED));

  const cwd = resolve(around.cwd);
  const tmp =
    confinement && !confinement.settings.seesMachine
      ? createMarkedFolder(markedFolderPath(marker))
      : undefined;
  const unwatchTmp = tmp && disk.watchEmpty(tmp.path);
  const removeTmp = async (): Promise<void> => {
    unwatchTmp?.();
    await tmp?.discard();
  };
  const env = {
    ...baseEnvironment(cwd, around.home),
    ...(tmp && { TMPDIR: '/tmp' }),
    ...options.env,
    ...markerVariable(marker),
  };

  let child: ChildProcess;
  try {
    const [program = '', ...args] = confinement
      ? confine(argv, confinement, { cwd, env, tmp: tmp?.path })
      : argv;
    child = spawn(program, args, {
      cwd,
      env,
      detached: true,
      stdio: [options.input ? 'pipe' : 'ignore', 'pipe', 'pipe', ...(confinement ? ['pipe' as const] : [])],
    });
  } catch (error) {
    void removeTmp();
    // Such as E2BIG, or a null byte in an argument.
    const startError = errorCode(error);
    if (startError === undefined) throw error;
    return neverStarted(marker, describeExit({ startError }));
  }
  const { tree, result, stop } = supervise(child, options, around);
  return { tree, result: result.finally(removeTmp), stop };
}

function supervise(child: ChildProcess, options: ProcessOptions, around: Surroundings): StartedCommand {
  const { marker, outputBytes, disk } = around;
  const { timeoutMs, signal } = options;
  const tree: ProcessTree =
    child.pid === undefined
      ? { marker }
      : { marker, leader: { pid: child.pid, startedAt: performance.now() } };
  const cancelExitHook = atExit('processes', () => endTreeNow(tree));
  const sandbox = around.confinement && followSandbox(child);

  let cutShort: Ending | undefined;
  let listenerFailure: { readonly error: unknown } | undefined;
  let exit: Exit | undefined;
  let swept: Promise<void> | undefined;
  const end = (ending: Ending): void => {
    cutShort ??= ending;
    if (!exit) swept ??= endTree(tree);
  };
  const limit = (reason: string): void => end({ outcome: 'limited', reason });
  const stop = (reason: string): void => {
    if (!exit) end(errored(reason));
  };
  const cancel = (): void => stop(CANCELLED);
  const checkDisk = (): void => {
    if (!cutShort && disk.isOverLimit()) limit(`it wrote more than ${formatBytes(disk.limitBytes)} to disk`);
  };

  const readText = collectOutput(child, outputBytes, {
    onOverflow: () => limit(`it printed more than ${formatBytes(outputBytes)}`),
    onText(text, stream) {
      try {
        if (!listenerFailure) options.onOutput?.(text, stream);
      } catch (error) {
        listenerFailure = { error };
        cancel();
      }
    },
  });
  // A command is free to ignore its input.
  child.stdin?.on('error', () => {}).end(options.input);
  signal?.addEventListener('abort', cancel);
  const timer = setTimeout(
    () => limit(`it ran for more than ${timeoutMs / 1000} s`),
    Math.min(timeoutMs, LONGEST_TIMER_MS),
  );
  const stopDiskChecks = repeatSparingly(checkDisk);
  const closed = new Promise<void>((settle) => child.once('close', () => settle()));

  const finish = async (): Promise<CommandResult> => {
    exit = await waitForExit(child);
    clearTimeout(timer);
    stopDiskChecks();
    signal?.removeEventListener('abort', cancel);
    await swept;
    // The system ends what is in a sandbox, unless bubblewrap was itself killed before it had arranged that.
    if (!sandbox || 'signal' in exit) await endTree(tree);
    await drain(child, closed);
    await sandbox?.emptied();
    cancelExitHook();

    const text = readText();
    if (listenerFailure) throw listenerFailure.error;
    checkDisk();
    return { ...(cutShort ?? describeExit(sandbox?.translate(exit, text.output) ?? exit)), ...text };
  };
  return { tree, result: finish(), stop };
}

function waitForExit(child: ChildProcess): Promise<Exit> {
  return new Promise((settle) => {
    child.once('error', (error) => settle({ startError: errorCode(error) ?? error.message }));
    child.once('exit', (status, signal) => settle(status === null ? { signal: String(signal) } : { status }));
  });
}

/** Reads what is left in the pipes, without waiting for a process that got away with them. */
async function drain(child: ChildProcess, closed: Promise<void>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  // If this process was busy, the timer is due before the pipes have had their turn.
  await Promise.race([
    closed,
    new Promise((settle) => (timer = setTimeout(setImmediate, PIPE_GRACE_MS, settle))),
  ]);
  clearTimeout(timer);
  for (const stream of child.stdio ?? []) stream?.destroy();
}

/** Keeps a slow check to about a tenth of the time. */
function repeatSparingly(check: () => void): () => void {
  const repeat = (): void => {
    const startedAt = performance.now();
    check();
    timer = setTimeout(repeat, Math.max(DISK_CHECK_MS, 10 * (performance.now() - startedAt)));
  };
  let timer = setTimeout(repeat, DISK_CHECK_MS);
  return () => clearTimeout(timer);
}

function neverStarted(marker: string, ending: Ending): StartedCommand {
  return { tree: { marker }, result: Promise.resolve({ ...ending, stdout: '', output: '' }), stop() {} };
}

import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { API } from 'typescript/async';
import { UncheckableError } from '../unmeasured.ts';
import { findExcess, projectAllowance, startUpAllowance } from './allowance.ts';
import { connect } from './connect.ts';
import { readUsage, type Usage } from './process-usage.ts';

/** One run of the compiler's program. It ends with this process at the latest, however that ends. */
export interface CompilerProcess extends AsyncDisposable {
  readonly api: API;
  /** Why it has ended, if it has. */
  readonly ending: Ending | undefined;
  /** Since it started. */
  usage(): Usage;
  /**
   * Ends the compiler if it uses more than is allowed while the work lasts. Once it has ended, for any reason, the work
   * is rejected at once and whatever that still comes to is not believed.
   */
  guard<Result>(work: () => Promise<Result>, allowance?: Usage | 'start-up'): Promise<Result>;
}

export interface Ending {
  readonly reason: string;
  /** The allowance whose time ran out. Memory and a kill have none: they may be owed to any work before or beside. */
  readonly overrun: Usage | undefined;
}

const LOOK_EVERY_MS = 200;
// Two minutes. Looks are counted, and no clock is read, so a machine that slept or a job that was suspended loses nothing.
const IDLE_LOOKS = 600;
const LAST_WORDS = /^(?:fatal error|panic): .{0,200}/;
const NOTHING: Usage = { seconds: 0, mebibytes: 0 };

export async function startCompilerProcess(cwd: string): Promise<CompilerProcess> {
  const { api, child, close } = await connect(cwd);
  const pid = child.pid as number;

  const guarded = new Set<(error: Error) => void>();
  let ending: Ending | undefined;
  const end = (reason: string, overrun?: Usage): void => {
    if (ending) return;
    ending = { reason, overrun };
    child.kill('SIGKILL');
    for (const reject of guarded) reject(new UncheckableError(reason));
    // Until the connection is closed, the API leaves its requests unanswered.
    close().catch(() => undefined);
  };
  const undertaker = startUndertaker(pid);
  const lastWords = keepLastWords(child);
  const exited = once(child, 'exit').then(([status, signal]) => {
    undertaker.kill('SIGKILL');
    if (signal) end(`the compiler was ended by ${signal}`);
    else end(`the compiler crashed (${lastWords() ?? `status ${status}`})`);
  });
  // A request can meet the broken pipe before the exit is reported.
  child.stdin?.on('error', () => end('the compiler stopped reading its requests'));

  const watch = (allowance: Usage): NodeJS.Timeout => {
    // Not before the first look, so that quick work costs no reading.
    let first: Usage | undefined;
    let lastSeconds = 0;
    let idleLooks = 0;
    return setInterval(() => {
      const { seconds, mebibytes } = readUsage(pid) ?? NOTHING;
      first ??= { seconds, mebibytes };
      idleLooks = seconds === lastSeconds ? idleLooks + 1 : 0;
      lastSeconds = seconds;
      const excess = findExcess({ seconds: seconds - first.seconds, mebibytes }, allowance);
      if (excess !== undefined) end(excess, mebibytes <= allowance.mebibytes ? allowance : undefined);
      else if (idleLooks >= IDLE_LOOKS) end('the compiler stopped answering');
    }, LOOK_EVERY_MS);
  };

  return {
    api,
    get ending() {
      return ending;
    },
    usage: () => readUsage(pid) ?? NOTHING,
    async guard(work, allowance = projectAllowance()) {
      if (ending) throw new UncheckableError(ending.reason);
      const timer = watch(allowance === 'start-up' ? startUpAllowance() : allowance);
      let stop!: (error: Error) => void;
      try {
        return await new Promise((resolve, reject) => {
          guarded.add((stop = reject));
          // A request that met a broken pipe fails just before the compiler's end is known.
          work().then(resolve, (error: unknown) => setImmediate(reject, error));
        });
      } finally {
        guarded.delete(stop);
        clearInterval(timer);
      }
    },
    async [Symbol.asyncDispose]() {
      end('the compiler was closed');
      await exited;
    },
  };
}

/** Gives the line in which Go said why it gave up. That comes before its stacks, and so well before its exit. */
function keepLastWords({ stderr }: ChildProcess): () => string | undefined {
  let found: string | undefined;
  if (stderr) createInterface(stderr).on('line', (line) => (found ??= LAST_WORDS.exec(line)?.[0]));
  return () => found;
}

/** A spinning compiler outlives its parent. This shell's input ends when this process does, even by SIGKILL. */
function startUndertaker(pid: number): ChildProcess {
  const shell = spawn('/bin/sh', ['-c', `read -r line; kill -KILL ${pid}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
    // Out of the reach of Ctrl-C.
    detached: true,
    cwd: '/',
  });
  // Without it, all else works.
  return shell.on('error', () => undefined);
}

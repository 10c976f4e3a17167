import { setTimeout as sleep } from 'node:timers/promises';
import type { CommandResult } from '../processes/command-result.ts';
import { HAS_PROC } from '../processes/process-status.ts';
import type { StartedCommand } from '../processes/start-command.ts';
import { findListeners, openFilesOf } from './listeners.ts';

export interface Service {
  readonly port: number;
  /** Such as `http://127.0.0.1:40123`. */
  readonly url: string;
  /** Settles when the service has ended, for whatever reason. */
  readonly ended: Promise<CommandResult>;
  /** Ends it before the run does. */
  readonly stop: () => Promise<CommandResult>;
}

const POLL_MS = 25;
const QUOTED_CHARACTERS = 2000;

/** Starts a command, and resolves once it listens on the port and nothing else does. */
export async function startService(
  port: number,
  readyTimeoutMs: number,
  start: () => StartedCommand,
): Promise<Service> {
  if (!HAS_PROC) throw new Error('A service needs /proc, to confirm which process listens. Run it on Linux.');
  const taken = `Another process listens on port ${port}, and a run never reuses a service. Reserve a new port.`;
  if (findListeners(port).length > 0) throw new Error(taken);

  const { tree, result, stop: end } = start();
  const stop = (): Promise<CommandResult> => (end('it was stopped'), result);
  let hasEnded = false;
  const noteEnd = (): void => void (hasEnded = true);
  result.then(noteEnd, noteEnd);

  const deadline = performance.now() + readyTimeoutMs;
  let suspects: string[] = [];
  for (;;) {
    const listeners = findListeners(port);
    const own = listeners.length > 0 ? openFilesOf(tree) : undefined;
    const strangers = listeners.map(({ socket }) => socket).filter((socket) => !own?.has(socket));
    if (own && strangers.length === 0) {
      const host = listeners.every(({ isIpv6Loopback }) => isIpv6Loopback) ? '[::1]' : '127.0.0.1';
      return { port, url: `http://${host}:${port}`, ended: result, stop };
    }
    // Seen twice, since a service may open the port only to try it, and close it as its files are read.
    if (strangers.some((socket) => suspects.includes(socket))) throw failure(taken, await stop());
    suspects = strangers;
    if (hasEnded && suspects.length === 0) {
      const ended = await result;
      throw failure(
        `The service ended before it listened on port ${port}: ${ended.reason ?? 'it exited'}.`,
        ended,
      );
    }
    if (performance.now() > deadline) {
      const problem = `The service did not listen on port ${port} within ${readyTimeoutMs / 1000} s.`;
      throw failure(`${problem} It must take its port from the variable PORT.`, await stop());
    }
    await sleep(POLL_MS);
  }
}

function failure(problem: string, { output }: CommandResult): Error {
  return new Error(output === '' ? problem : `${problem} It printed:\n${output.slice(-QUOTED_CHARACTERS)}`);
}

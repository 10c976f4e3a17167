import { readFileSync, readlinkSync } from 'node:fs';
import { hostname, uptime } from 'node:os';
import { errorCode, ifPossible } from '../if-possible.ts';
import { readProcessStatus } from '../processes/process-status.ts';
import type { RunRecord } from './run-record.ts';

export type Owner = Pick<RunRecord, 'pid' | 'host' | 'boot' | 'pidNamespace' | 'startTicks'>;

/** An owner touches its record this often, for the sake of hosts that cannot see its process. */
export const HEARTBEAT_MS = 30_000;

const LONGEST_SILENCE_MS = 600_000;
const CLOCK_SLACK_MS = 60_000;

let self: Owner | undefined;

export function thisProcess(): Owner {
  return (self ??= {
    pid: process.pid,
    host: hostname(),
    boot: ifPossible(() => readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim()),
    pidNamespace: ifPossible(() => readlinkSync('/proc/self/ns/pid')),
    startTicks: readProcessStatus(process.pid)?.startTicks,
  });
}

/** Why an owner counts as dead, or undefined if it does not. `lastSeenMs` is when it last touched its file. */
export function causeOfDeath(owner: Owner, lastSeenMs: number): string | undefined {
  const here = thisProcess();
  const differs = (key: keyof Owner): boolean => owner[key] !== undefined && owner[key] !== here[key];
  const died = `its process (${owner.pid}) died`;
  if (!differs('host') && differs('boot')) return died;
  if (differs('host') || differs('pidNamespace')) {
    const isSilent = Date.now() - lastSeenMs > LONGEST_SILENCE_MS;
    return isSilent ? `its process on ${owner.host} gave no sign of life for ten minutes` : undefined;
  }
  return isRunning(owner, lastSeenMs) ? undefined : died;
}

function isRunning({ pid, startTicks }: Owner, lastSeenMs: number): boolean {
  if (!Number.isInteger(pid) || pid <= 0) return false;
  const status = readProcessStatus(pid);
  if (status && startTicks !== undefined) return status.startTicks === startTicks;
  // With no start time on record, a process that began after the file was written cannot be its writer.
  if (status) return Date.now() - uptime() * 1000 + status.startTicks * 10 < lastSeenMs + CLOCK_SLACK_MS;
  // It has ended, or it is another user's and hidden, or there is no /proc to ask.
  try {
    process.kill(pid, 0);
    return ifPossible(() => readFileSync(`/proc/${pid}/stat`)) === undefined;
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

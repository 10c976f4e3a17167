import { readFileSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { shortHash } from './short-hash.ts';

/** A name for this process that no other has had: where it runs, its id and, on Linux, when it started. */
export function thisProcess(): string {
  return [place(), process.pid, readStatus(process.pid)?.started ?? ''].join('-');
}

/** Undefined when that cannot be told from here. */
export function isRunning(name: string): boolean | undefined {
  const [where, id, started] = name.split('-');
  if (where !== place()) return undefined;
  if (isGone(Number(id))) return false;
  // The id may have gone to another process since, or be kept by a dead one that nobody has waited for.
  const status = readStatus(Number(id));
  return status && status.started === started && status.state !== 'Z';
}

export function isGone(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** Process ids mean the same only on one machine, and there in one container. */
function place(): string {
  return shortHash(`${hostname()} ${ifReadable(() => readlinkSync('/proc/self/ns/pid'))}`);
}

function readStatus(id: number): { state: string | undefined; started: string | undefined } | undefined {
  const text = ifReadable(() => readFileSync(`/proc/${id}/stat`, 'utf8'));
  const fields = text?.slice(text.lastIndexOf(')') + 2).split(' ');
  return fields && { state: fields[0], started: fields[19] };
}

function ifReadable(read: () => string): string | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

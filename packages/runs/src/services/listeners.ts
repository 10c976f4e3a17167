import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { ifPossible } from '../if-possible.ts';
import { findProcesses, type ProcessTree } from '../processes/process-tree.ts';

export interface Listener {
  /** As a process's open file names it. */
  readonly socket: string;
  readonly isIpv6Loopback: boolean;
}

const LISTENING = '0A';
const IPV6_LOOPBACK = /^0{24}(01000000|00000001):/;

/** From the system's own table, so that no connection is made to what may be a stranger's service. */
export function findListeners(port: number): Listener[] {
  return ['tcp', 'tcp6']
    .flatMap((table) => ifPossible(() => readFileSync(`/proc/net/${table}`, 'utf8'))?.split('\n') ?? [])
    .flatMap((line) => {
      const [, local = '', , state, , , , , , inode] = line.trim().split(/\s+/);
      if (state !== LISTENING || Number.parseInt(local.split(':')[1] ?? '', 16) !== port) return [];
      return { socket: `socket:[${inode}]`, isIpv6Loopback: IPV6_LOOPBACK.test(local) };
    });
}

export function openFilesOf(tree: ProcessTree): Set<string | undefined> {
  return new Set(
    [...findProcesses(tree).pids].flatMap((pid) =>
      (ifPossible(() => readdirSync(`/proc/${pid}/fd`)) ?? []).map((file) =>
        ifPossible(() => readlinkSync(`/proc/${pid}/fd/${file}`)),
      ),
    ),
  );
}

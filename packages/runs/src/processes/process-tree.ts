import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { ifPossible } from '../if-possible.ts';
import { pause } from '../pause.ts';
import { HAS_PROC, readProcessFile, readProcessStatus } from './process-status.ts';

/** All that a command started, however far it has moved from its parent. */
export interface ProcessTree {
  /** In the environment of each process. A run's marker begins those of its commands, and so matches them all. */
  readonly marker: string;
  /** The first process, which leads a session of its own. */
  readonly leader?: { readonly pid: number; readonly startedAt: number };
}

export const MARKER_PATTERN = /^[0-9a-f]{12}$/;

const MARKER_VARIABLE = 'VIBEGATE_MARKER';
const MARKER_ENTRY = new RegExp(`(?:^|\0)${MARKER_VARIABLE}=([^\0]*)`);
const MOST_SWEEPS = 200;
const TOO_SHORT_FOR_PIDS_TO_CYCLE_MS = 500;

export function createMarker(): string {
  return randomUUID().slice(-12);
}

/** Keeps the markers that this process carries, in case Vibegate is itself some run's command. */
export function markerVariable(marker: string): Record<string, string> {
  return { [MARKER_VARIABLE]: `${process.env[MARKER_VARIABLE] ?? ''} ${marker}`.trim() };
}

export async function endTree(tree: ProcessTree): Promise<void> {
  for (let sweeps = 0; sweeps < MOST_SWEEPS && !sweep(tree); sweeps++) await sleep(1);
}

export function endTreeNow(tree: ProcessTree): void {
  for (let sweeps = 0; sweeps < MOST_SWEEPS && !sweep(tree); sweeps++) pause(1);
}

/** `isCertain` is false if some process could not be told apart just now. */
export function findProcesses({ marker, leader }: ProcessTree): { pids: Set<number>; isCertain: boolean } {
  const pids = new Set<number>();
  const children = new Map<number, number[]>();
  let isCertain = true;
  for (const pid of listCandidates(leader)) {
    const status = readProcessStatus(pid);
    if (!status) continue;
    children.set(status.parent, [...(children.get(status.parent) ?? []), pid]);
    const environment = readProcessFile(pid, 'environ');
    if (status.session === leader?.pid || MARKER_ENTRY.exec(environment ?? '')?.[1]?.includes(marker)) {
      pids.add(pid);
    } else if (environment === '' && !readProcessStatus(pid)?.hasEmptyEnvironment) isCertain = false;
  }
  for (const pid of pids) for (const child of children.get(pid) ?? []) pids.add(child);
  return { pids, isCertain };
}

/** Whether nothing was left to end. */
function sweep(tree: ProcessTree): boolean {
  // Looked up first, since ending a parent cuts the only tie to a child that has cleared its environment.
  const { pids, isCertain } = findProcesses(tree);
  const hadGroup = tree.leader !== undefined && kill(-tree.leader.pid);
  for (const pid of pids) kill(pid);
  // One that forked and exited as the list was read has left a child that the list lacks.
  return pids.size === 0 && isCertain && (!hadGroup || findProcesses(tree).pids.size === 0);
}

function listCandidates(leader: ProcessTree['leader']): number[] {
  if (!HAS_PROC) return [];
  const pids = readdirSync('/proc')
    .map(Number)
    .filter((pid) => pid > 1 && pid !== process.pid);
  if (!leader || performance.now() - leader.startedAt > TOO_SHORT_FOR_PIDS_TO_CYCLE_MS) return pids;
  // Examining every process on the machine would cost more than a short command does.
  const newestPid = Number(ifPossible(() => readFileSync('/proc/loadavg', 'utf8'))?.split(' ')[4]);
  return newestPid >= leader.pid ? pids.filter((pid) => pid >= leader.pid) : pids;
}

function kill(pid: number): boolean {
  return ifPossible(() => process.kill(pid, 'SIGKILL')) ?? false;
}

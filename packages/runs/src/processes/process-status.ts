import { existsSync, readFileSync } from 'node:fs';
import { ifPossible } from '../if-possible.ts';

export interface ProcessStatus {
  readonly parent: number;
  readonly session: number;
  /** In hundredths of a second since the machine started. With the pid, it names a process for good. */
  readonly startTicks: number;
  /** Unlike one whose environment only reads as empty, because it is between two programs. */
  readonly hasEmptyEnvironment: boolean;
}

export const HAS_PROC = existsSync('/proc/self/stat');

const KERNEL_THREAD = 0x20_00_00;

/** Undefined for a process that has ended, and where there is no `/proc`. */
export function readProcessStatus(pid: number): ProcessStatus | undefined {
  const text = readProcessFile(pid, 'stat');
  if (!text) return undefined;
  // The second field is the program's name, which may hold spaces and brackets.
  const fields = text.slice(text.lastIndexOf(')') + 2).split(' ');
  const field = (number: number): number => Number(fields[number - 3]);
  const hasEnded = /[ZX]/.test(fields[0] ?? '') && field(20) <= 1;
  if (hasEnded || (field(9) & KERNEL_THREAD) !== 0) return undefined;
  return {
    parent: field(4),
    session: field(6),
    startTicks: field(22),
    hasEmptyEnvironment: field(50) !== 0 && field(50) === field(51),
  };
}

export function readProcessFile(pid: number, name: string): string | undefined {
  return ifPossible(() => readFileSync(`/proc/${pid}/${name}`, 'utf8'));
}

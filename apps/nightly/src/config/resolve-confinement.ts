import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { RunLimits, SandboxSettings } from '@vibegate/runs';
import type { ParsedConfig } from './config-schema.ts';

const MEGABYTE = 1_000_000;

/** `hidden` is whatever holds the expected answers, or other trials' work. */
export function resolveConfinement(
  { sandbox, limits }: Pick<ParsedConfig, 'sandbox' | 'limits'>,
  folder: string,
  hidden: readonly string[],
): { sandbox: SandboxSettings; limits: RunLimits } {
  return {
    sandbox: resolveSandbox(sandbox, folder, hidden),
    limits: { outputBytes: limits.outputMegabytes * MEGABYTE, diskBytes: limits.diskMegabytes * MEGABYTE },
  };
}

export function resolveSandbox(
  { mode, readable, writable }: ParsedConfig['sandbox'],
  folder: string,
  hidden: readonly string[],
): SandboxSettings {
  const locate = (path: string): string => resolveWithHome(folder, path);
  return { mode, readable: readable.map(locate), writable: writable.map(locate), hidden };
}

export function resolveWithHome(folder: string, path: string): string {
  return resolve(
    folder,
    path.replace(/^~(?=\/|$)/, () => homedir()),
  );
}

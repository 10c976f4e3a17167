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
  const locate = (path: string): string =>
    resolve(
      folder,
      path.replace(/^~(?=\/|$)/, () => homedir()),
    );
  return {
    sandbox: {
      mode: sandbox.mode,
      readable: sandbox.readable.map(locate),
      writable: sandbox.writable.map(locate),
      hidden,
    },
    limits: { outputBytes: limits.outputMegabytes * MEGABYTE, diskBytes: limits.diskMegabytes * MEGABYTE },
  };
}

import { join } from 'node:path';
import { readUntrustedFile, redactSecrets } from '@vibegate/agents/internal';
import { z } from 'zod';
import { FULL_LOG_BYTES, LOG_FILE } from './programs.ts';

const lookup = z.object({
  args: z.array(z.string()),
  /** Null when a signal ended it. */
  status: z.int().nullable(),
  stdout: z.string(),
  stderr: z.string(),
  /** Whether the agent saw more output than is kept here. */
  isCut: z.boolean(),
});

export type Lookup = z.infer<typeof lookup>;

const MAX_LOOKUPS = 1000;

/** The docs that an agent looked up, in the order they ended. The agent can write to the log, so damage is skipped. */
export function readLookups(scratch: string, secrets: readonly string[] = []): Lookup[] {
  const log = readUntrustedFile(join(scratch, LOG_FILE), 2 * FULL_LOG_BYTES)?.toString() ?? '';
  const redact = (text: string): string => redactSecrets(text, secrets);
  return log
    .split('\n', 10 * MAX_LOOKUPS)
    .flatMap(parseLine)
    .slice(0, MAX_LOOKUPS)
    .map(({ args, status, stdout, stderr, isCut }) => ({
      args: args.map(redact),
      status,
      stdout: redact(stdout),
      stderr: redact(stderr),
      isCut,
    }));
}

function parseLine(line: string): Lookup[] {
  try {
    return line === '' ? [] : [lookup.parse(JSON.parse(line))];
  } catch {
    return [];
  }
}

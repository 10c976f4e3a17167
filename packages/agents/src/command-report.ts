import { decodeText, parseJson } from '@vibegate/runs/internal';
import { z } from 'zod';
import type { AgentResult } from './agent.ts';
import { readUntrustedFile } from './read-untrusted-file.ts';
import { usage } from './usage.ts';

const MAX_BYTES = 1_000_000;
const label = z.string().min(1).max(200).nullable().catch(null);

const report = z.object({
  usage: usage.nullable().catch(null),
  model: label,
  version: label,
  commands: z.array(z.string()).nullable().catch(null),
});

/** What a `command` agent said about itself. A damaged file or field counts as not reported. */
export function readReport(file: string): Pick<AgentResult, 'usage' | 'model' | 'version' | 'commands'> {
  const bytes = readUntrustedFile(file, MAX_BYTES);
  try {
    return bytes === null ? {} : report.parse(parseJson(decodeText(bytes)));
  } catch {
    return {};
  }
}

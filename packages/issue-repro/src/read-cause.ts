import { realpathSync } from 'node:fs';
import { join, posix } from 'node:path';
import { readUntrustedFile } from '@vibegate/agents/internal';
import { z } from 'zod';

/** The agent's opinion. Code confirms only that the commit has the line, which `text` quotes. */
export interface Cause {
  readonly file: string;
  readonly line: number;
  readonly text: string;
  readonly explanation: string;
}

const MAX_BYTES = 20_000_000;
const citation = z.object({
  file: z.string(),
  line: z.union([z.number(), z.string().transform((text) => Number.parseInt(text, 10))]).pipe(z.int().min(1)),
  explanation: z.string().catch(''),
});

/** Throws unless the cited line is in `checkout`, which no agent or set-up has touched. */
export function readCause(given: unknown, checkout: string): Cause {
  const { line, explanation, file: path } = citation.parse(given);
  const file = posix.normalize(path.trim().replaceAll('\\', '/'));
  const content = /^(\/|\.\.\/|\.git(\/|$))/.test(file)
    ? null
    : readUntrustedFile(join(checkout, file), MAX_BYTES);
  // A folder on the way may be a link out of the project.
  if (!content || realpathSync(join(checkout, file)) !== join(realpathSync(checkout), file)) {
    throw new Error(`The commit has no file ${file}.`);
  }
  const text = content.toString().split('\n')[line - 1]?.trim();
  if (!text) throw new Error(`${file} has nothing at line ${line}.`);
  return { file, line, text, explanation };
}

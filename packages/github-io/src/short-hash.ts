import { createHash } from 'node:crypto';

/** Short enough for the name of a branch or a file. Stored names hold it, so it must not change. */
export function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

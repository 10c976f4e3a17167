import { parseJson } from '@vibegate/runs/internal';
import { z } from 'zod';

/** Reads JSON as models write it: in a fence, with comments or trailing commas. Undefined if it is broken. */
export function readJson(text: string): unknown {
  const bare = text.trim().replace(/^```\w*\r?\n([^]*)```$/, '$1');
  try {
    return parseJson(bare);
  } catch {
    return undefined;
  }
}

/** An error of zod's or of our own, on one line. */
export function describeError(error: unknown): string {
  if (!(error instanceof z.ZodError)) return (error as Error).message;
  return error.issues
    .map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '))
    .join('; ');
}

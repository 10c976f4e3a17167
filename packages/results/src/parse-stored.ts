import { z } from 'zod';
import { FORMAT_VERSION } from './night.ts';
import { parseJson } from './parse-json.ts';

// One fault may be in each of thousands of trials, and listing them all would take gigabytes.
// Zod marks this option as internal: without it the result is the same, and only costs more.
const FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };
const MOST_SHOWN = 10;

/** `source` says where the text came from, and `what` names the format, for error messages. */
export function parseStored<Value>(
  schema: z.ZodType<Value>,
  text: string,
  source: string,
  what: string,
): Value {
  let stored: unknown;
  try {
    stored = parseJson(text);
  } catch (error) {
    throw new Error(`${source} ${(error as Error).message}.`, { cause: error });
  }
  const version = z.object({ version: z.number() }).safeParse(stored).data?.version ?? 0;
  if (version > FORMAT_VERSION) {
    throw new Error(
      `${source} has format version ${version}, and this Vibegate reads up to ${FORMAT_VERSION}. Upgrade Vibegate.`,
    );
  }
  const result = schema.safeParse(stored, FIRST_FAULT);
  if (result.success) return result.data;
  const issues = result.error.issues.slice(0, MOST_SHOWN);
  throw new Error(`${source} is not ${what}:\n${z.prettifyError({ issues })}`);
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

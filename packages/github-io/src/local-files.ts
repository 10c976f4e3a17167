import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { parse, type ParseError } from 'jsonc-parser';
import { decodeExactly } from './decode-text.ts';

export const MOST_MEGABYTES = 4;

/** Reads a file of the local forge, which a person may have saved from any editor. */
export async function readText(file: string): Promise<string> {
  const name = basename(file);
  const stats = await stat(file);
  if (!stats.isFile()) throw new Error(`${name} is not a plain file.`);
  if (stats.size > MOST_MEGABYTES * 1e6) {
    throw new Error(`${name} is over the limit of ${MOST_MEGABYTES} MB.`);
  }
  return decodeExactly(await readFile(file), name).replace(/^\uFEFF/, '');
}

/** Allows comments and trailing commas. */
export function parseMeta(text: string): unknown {
  const errors: ParseError[] = [];
  let meta: unknown;
  try {
    meta = parse(text, errors, { allowTrailingComma: true });
  } catch (error) {
    throw new Error('It is nested too deep.', { cause: error });
  }
  if (errors[0] === undefined) return meta;
  throw new Error(`It is not valid JSON on line ${text.slice(0, errors[0].offset).split('\n').length}.`);
}

import { isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse, type ParseError } from 'jsonc-parser';

const MOST_MEGABYTES = 4;

/** Reads a file of the local forge, which a person may have saved from any editor. */
export async function readText(file: string): Promise<string> {
  const name = basename(file);
  const stats = await stat(file);
  if (!stats.isFile()) throw new Error(`${name} is not a plain file.`);
  if (stats.size > MOST_MEGABYTES * 1e6) {
    throw new Error(`${name} is over the limit of ${MOST_MEGABYTES} MB.`);
  }
  const bytes = await readFile(file);
  const text = legacyHookDecode(bytes);
  if ((getBOMEncoding(bytes) || isUtf8(bytes)) && !/^.?\0/s.test(text)) return text;
  throw new Error(`${name} is neither UTF-8 nor UTF-16 with a byte order mark. Save it as UTF-8.`);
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

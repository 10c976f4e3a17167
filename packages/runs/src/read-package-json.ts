import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { readTextFile } from './read-text-file.ts';

/** As strictly as Node and npm, which have to read it too. */
export function readPackageJson(file: string): unknown {
  const text = readTextFile(file);
  try {
    if (!isUtf8(readFileSync(file))) throw new Error('it is UTF-16');
    return JSON.parse(text);
  } catch (error) {
    throw new Error(
      `${file} is not valid JSON (${(error as Error).message}). Save it as UTF-8, with no comments or trailing commas.`,
      { cause: error },
    );
  }
}

import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

export const MOST_MEGABYTES = 5;

/** Reads UTF-8, or the UTF-16 that PowerShell saves, and like the compiler lets stray bytes through. */
export function readSource(file: string): string {
  const refuse = (why: string): Error => new Error(`${file} could not be read: ${why}`);
  const stats = statSync(file);
  if (!stats.isFile()) {
    throw refuse(`it is a ${stats.isDirectory() ? 'folder' : 'pipe or device'}. Name a file.`);
  }
  if (stats.size > MOST_MEGABYTES * 1e6) {
    throw refuse(`it is over the limit of ${MOST_MEGABYTES} MB. Split it, or leave it out.`);
  }
  const text = legacyHookDecode(readFileSync(file));
  // Read as UTF-8 it would be full of NULs: code with nothing but errors, or docs with nothing wrong.
  if (/^.?\0/s.test(text)) {
    throw refuse('it is not text, or is UTF-16 with no byte order mark. Save it as UTF-8.');
  }
  return text;
}

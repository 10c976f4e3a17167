import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

const MOST_MEGABYTES = { source: 5, docs: 2 };
const DEEPEST_MARKDOWN = 100;
const TOO_DEEP = new RegExp(`^(?:[ \\t]*(?:>|(?:[-+*]|\\d+[.)])[ \\t])){${DEEPEST_MARKDOWN + 1}}`, 'm');

/** Reads UTF-8, or the UTF-16 that PowerShell saves, and like the compiler lets stray bytes through. */
export function readSource(file: string, kind: keyof typeof MOST_MEGABYTES = 'source'): string {
  const refuse = (why: string): Error => new Error(`${file} could not be read: ${why}`);
  const stats = statSync(file);
  if (!stats.isFile()) {
    throw refuse(`it is a ${stats.isDirectory() ? 'folder' : 'pipe or device'}. Name a file.`);
  }
  if (stats.size > MOST_MEGABYTES[kind] * 1e6) {
    throw refuse(`it is over the limit of ${MOST_MEGABYTES[kind]} MB. Split it, or leave it out.`);
  }
  const text = legacyHookDecode(readFileSync(file));
  // Read as UTF-8 it would be full of NULs: code with nothing but errors, or docs with nothing wrong.
  if (/^.?\0/s.test(text)) {
    throw refuse('it is not text, or is UTF-16 with no byte order mark. Save it as UTF-8.');
  }
  if (kind === 'docs' && TOO_DEEP.test(text)) {
    throw refuse(`its quotes or lists are nested more than ${DEEPEST_MARKDOWN} deep.`);
  }
  return text;
}

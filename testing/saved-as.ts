import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder, type Files } from './folders.ts';

type Way = [name: string, save: (text: string) => Buffer];

const crlf = (text: string) => text.replaceAll('\n', '\r\n');
export const utf16 = (text: string) => Buffer.from(`\uFEFF${crlf(text)}`, 'utf16le');
export const latin1 = (text: string) => Buffer.from(text, 'latin1');
export const unmarkedUtf16 = (text: string) => Buffer.from(text, 'utf16le');

export const AS_UTF8: Way[] = [
  ['a byte order mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['CRLF', (text) => Buffer.from(crlf(text))],
];

/** How editors and PowerShell save text. */
export const AS_TEXT: Way[] = [
  ...AS_UTF8,
  ['UTF-16 LE', utf16],
  ['UTF-16 BE', (text) => utf16(text).swap16()],
];

/** Those, and what an edit by hand leaves in indented JSON. */
export const AS_JSON: Way[] = [
  ...AS_TEXT,
  ['comments', (text) => Buffer.from(`// Ours\n${text.replace('\n', ' /* for now */\n')}`)],
  ['trailing commas', (text) => Buffer.from(text.replaceAll(/(?<![{[])\n\s*[}\]]/g, ',$&'))],
];

/** Writes a file into a folder that lasts for one test, and gives its path. */
export function tempFile(name: string, content: string | Buffer, beside: Files = {}) {
  const file = join(tempFolder(beside), name);
  writeFileSync(file, content);
  return file;
}

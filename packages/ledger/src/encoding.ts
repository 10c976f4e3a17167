import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** The text keeps its byte order mark, so that `encode` gives back the very same bytes. */
export function decode(bytes: Buffer): { text: string; encoding: Encoding } {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  // UTF-16 with no mark, and UTF-32, decode without a fault, but are full of NULs.
  if (encode(text, encoding).equals(bytes) && !text.includes('\0')) return { text, encoding };

  const line = text.slice(0, text.search(/[\0\uFFFD]/)).split('\n').length;
  throw new Error(
    `Expected UTF-8, or UTF-16 with a byte order mark, but line ${line} has other bytes. Save the file as UTF-8.`,
  );
}

export function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  const bytes = Buffer.from(text, 'utf16le');
  return encoding === 'utf-16le' ? bytes : bytes.swap16();
}

/** A NUL or half a surrogate pair would not come back from a file. Markdown shows either as U+FFFD anyway. */
export function replaceUnstorable(text: string): string {
  return text.replaceAll(/[\0\p{Cs}]/gu, '\uFFFD');
}

import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8 keeps its byte order mark, so that an edited page is written back with it. Stray bytes become U+FFFD. */
export function decodeText(bytes: Buffer): string {
  return isUtf16(bytes) ? legacyHookDecode(bytes) : bytes.toString();
}

/** For a file that may be written back, where a misread letter would be lost for good. */
export function decodeExactly(bytes: Buffer, name: string): string {
  const text = decodeText(bytes);
  // UTF-16 with no mark, and UTF-32, decode without a fault, but are full of NULs.
  if ((isUtf16(bytes) || isUtf8(bytes)) && !/^.?\0/s.test(text)) return text;
  throw new Error(`${name} is neither UTF-8 nor UTF-16 with a byte order mark. Save it as UTF-8.`);
}

function isUtf16(bytes: Buffer): boolean {
  return getBOMEncoding(bytes)?.startsWith('utf-16') ?? false;
}

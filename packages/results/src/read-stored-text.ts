import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { NIGHT_FILE } from './night-files.ts';

export const MOST_MEGABYTES = 256;

export function readStoredText(file: string): string {
  measureStored(file);
  const bytes = readFileSync(file);
  // Our own signatures would change. In Astryx's files a stray byte is in a prompt or a string, and must not cost the night.
  if (basename(file) === NIGHT_FILE && !getBOMEncoding(bytes) && !isUtf8(bytes)) {
    throw new Error(`${file} could not be read: it is neither UTF-8 nor UTF-16. Save it as UTF-8.`);
  }
  return legacyHookDecode(bytes);
}

/** A file's size in bytes. It throws for one that is not fit to be read whole. */
export function measureStored(file: string): number {
  const stats = statSync(file);
  // A link may lead to a pipe or a device, which has no end.
  if (!stats.isFile()) throw new Error(`${file} could not be read: it is a pipe or device.`);
  if (stats.size <= MOST_MEGABYTES * 1e6) return stats.size;
  throw new Error(`${file} could not be read: it is over the limit of ${MOST_MEGABYTES} MB.`);
}

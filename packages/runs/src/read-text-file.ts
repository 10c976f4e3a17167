import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { formatBytes } from './format-bytes.ts';
import { parseJson } from './parse-json.ts';

/** The limit for what a person writes, and for what Vibegate stored. */
export const MAX_BYTES = { typed: 4_000_000, stored: 256_000_000 };
// Each value may be at fault, and a schema keeps a kilobyte or more for each fault.
export const MOST_VALUES = { typed: 100_000, stored: Infinity };
const CHUNK_BYTES = 65_536;
const PIPE_POLL_MS = 10;

export type FileKind = keyof typeof MAX_BYTES;

/** Reads a file or a pipe that a user named. It refuses what is too large before reading it, and guesses at no encoding. */
export function readTextFile(file: string, kind: FileKind = 'typed'): string {
  return namingFile(file, () => decodeExactly(readBytes(file, MAX_BYTES[kind])));
}

export function readJsonFile(file: string, kind: FileKind = 'typed'): unknown {
  const text = readTextFile(file, kind);
  return namingFile(file, () => parseJson(text, MOST_VALUES[kind]));
}

/** UTF-8, or the UTF-16 that a byte order mark announces, without the mark. Stray bytes become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

function decodeExactly(bytes: Buffer): string {
  const text = decodeText(bytes);
  // UTF-16 with no mark, and UTF-32, decode without a fault, but are full of NULs.
  if (/^.?\0/s.test(text)) {
    throw new Error('it is not text, or is UTF-16 with no byte order mark. Save it as UTF-8.');
  }
  try {
    return text.includes('\uFFFD')
      ? new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
      : text;
  } catch (error) {
    const line = text.slice(0, text.indexOf('\uFFFD')).split('\n').length;
    throw new Error(`line ${line} is neither UTF-8 nor UTF-16. Save it as UTF-8.`, { cause: error });
  }
}

function readBytes(file: string, maxBytes: number): Buffer {
  const tooLarge = (): Error => new Error(`it is over the limit of ${formatBytes(maxBytes)}.`);
  // Without the flag, opening a pipe that nothing writes to would wait for ever.
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(descriptor);
    if (!stats.isFile() && !stats.isFIFO()) {
      throw new Error(`it is a ${stats.isDirectory() ? 'folder' : 'device'}. Name a file.`);
    }
    if (stats.size > maxBytes) throw tooLarge();
    // A pipe has no size to check first.
    let bytes = Buffer.allocUnsafe(stats.size + CHUNK_BYTES);
    let size = 0;
    for (let count; (count = readSome(descriptor, bytes.subarray(size))) > 0;) {
      size += count;
      if (size > maxBytes) throw tooLarge();
      if (size === bytes.length) bytes = Buffer.concat([bytes], Math.min(2 * size, maxBytes + 1));
    }
    if (size === 0 && stats.isFIFO()) throw new Error('it is a pipe that nothing writes to.');
    return bytes.subarray(0, size);
  } finally {
    closeSync(descriptor);
  }
}

function readSome(descriptor: number, into: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, into);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PIPE_POLL_MS);
    }
  }
}

function namingFile<Value>(file: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const fault = code === 'ENOENT' ? 'does not exist.' : `could not be read: ${message}`;
    throw new Error(`${file} ${fault}`, { cause: error });
  }
}

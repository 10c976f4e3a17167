import { constants } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parseReport } from './parse-report.ts';
import type { ReportedTest } from './reported-test.ts';

export const MOST_MEGABYTES = 100;
const CHUNK_BYTES = 65_536;
const PIPE_POLL_MS = 2;
const DECLARES_LATIN = /^<\?xml[^>]*encoding=["'](?:iso-8859-1|windows-1252)/i;

/** `source` is what error messages call the file. */
export async function readReport(file: string, source: string = file): Promise<ReportedTest[]> {
  // Each name is a slice of the whole text, and would keep it in memory while the next report is read.
  return structuredClone(parseReport(await readText(file, source), source));
}

/** Stray bytes are let through: they come from what tests print, and should not cost the whole report. */
export async function readText(file: string, source: string = file): Promise<string> {
  try {
    const bytes = await readBytes(file);
    const isLatin = DECLARES_LATIN.test(bytes.toString('latin1', 0, 100));
    const text = legacyHookDecode(bytes, isLatin ? 'windows-1252' : 'utf-8');
    if (!/^.?\0/s.test(text)) return text;
    throw new Error('it is not text, or is UTF-16 with no byte order mark. Save it as UTF-8.');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const fault = code === 'ENOENT' ? 'does not exist.' : `could not be read: ${message}`;
    throw new Error(`${source} ${fault}`, { cause: error });
  }
}

async function readBytes(file: string): Promise<Buffer> {
  // Without the flag, opening a pipe that nothing writes to would wait for ever.
  const handle = await open(file, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = await handle.stat();
    if (!stats.isFile() && !stats.isFIFO()) {
      throw new Error(`it is a ${stats.isDirectory() ? 'folder' : 'device'}. Name the report file itself.`);
    }
    assertFits(stats.size);
    return await (stats.isFile() ? handle.readFile() : readPipe(handle));
  } finally {
    await handle.close();
  }
}

/** A pipe such as `<(git show …)` has no size to check first. */
async function readPipe(handle: FileHandle): Promise<Buffer> {
  const buffer = Buffer.alloc(CHUNK_BYTES);
  const chunks: Buffer[] = [];
  for (let size = 0; ;) {
    const read = await handle.read({ buffer }).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'EAGAIN') throw error;
      return sleep(PIPE_POLL_MS, undefined);
    });
    if (read === undefined) continue;
    if (read.bytesRead === 0) {
      if (size === 0) throw new Error('it is a pipe that nothing writes to.');
      return Buffer.concat(chunks);
    }
    assertFits((size += read.bytesRead));
    chunks.push(Buffer.from(buffer.subarray(0, read.bytesRead)));
  }
}

function assertFits(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 1e6) {
    throw new Error(`it is over the limit of ${MOST_MEGABYTES} MB. Leave the tests' own output out of it.`);
  }
}

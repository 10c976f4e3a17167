import { createReadStream } from 'node:fs';
import { parseReport } from './parse-report.ts';
import type { ReportedTest } from './reported-test.ts';

const LIMIT_MB = 256;
const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'does not exist.',
  EISDIR: 'is a folder. Name the report file itself.',
};

/** `source` is what error messages call the file. */
export async function readReport(file: string, source: string = file): Promise<ReportedTest[]> {
  return parseReport(decode(await readBytes(file, source)), source);
}

/** Reads as a stream, because a pipe such as `<(git show …)` has no size to check first. */
async function readBytes(file: string, source: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of createReadStream(file, { highWaterMark: 2 ** 20 }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > LIMIT_MB * 1e6) {
        throw new Error(`it is over ${LIMIT_MB} MB. Leave the tests' own output out of it.`);
      }
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`${source} ${FILE_FAULTS[code] ?? `could not be read: ${message}`}`, { cause: error });
  }
  return Buffer.concat(chunks);
}

/** Stray bytes are let through: they come from what tests print, and should not cost the whole report. */
function decode(bytes: Buffer): string {
  const start = bytes.toString('latin1', 0, 100);
  if (start.startsWith('\xff\xfe')) return new TextDecoder('utf-16le').decode(bytes);
  if (start.startsWith('\xfe\xff')) return new TextDecoder('utf-16be').decode(bytes);
  const isLatin = /^<\?xml[^>]*encoding=["'](?:iso-8859-1|windows-1252)/i.test(start);
  return new TextDecoder(isLatin ? 'windows-1252' : 'utf-8').decode(bytes);
}

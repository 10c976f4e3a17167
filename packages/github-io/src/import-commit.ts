import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { Readable } from 'node:stream';
import type { BranchCommit } from './forge.ts';
import { git } from './git.ts';

export interface PlannedCommit extends BranchCommit {
  /** Applied to the message and to each file's text, one file at a time. */
  readonly filter?: (text: string) => string;
}

interface Entry {
  readonly path: string;
  readonly read: () => Buffer;
}

const CHUNK_BYTES = 256 * 1024;

/** Streams a commit into a repository, with no work tree or index. Returns null when it would change nothing. */
export async function importCommit(
  repository: string,
  parent: string | null,
  commit: PlannedCommit,
): Promise<string | null> {
  const entries = listEntries(commit);
  let failure: unknown;
  function* chunks(): Generator<Buffer> {
    try {
      yield* inChunks(commands(parent, commit, entries));
    } catch (error) {
      // The stream then ends without "done", so git refuses it.
      failure = error;
    }
  }
  const output = await git(['fast-import', '--quiet', '--done', '--force'], {
    cwd: repository,
    input: Readable.from(chunks(), { objectMode: false }),
  }).catch((error: unknown) => Promise.reject(failure ?? error));
  const [id = '', tree, parentTree] = output.split('\n');
  return tree === parentTree ? null : id;
}

function listEntries({ files, copies = {} }: BranchCommit): Entry[] {
  const entries = [
    ...Object.entries(copies).map(([path, file]) => ({
      path: checkPath(path),
      read: () => readCopy(path, file),
    })),
    ...Object.entries(files).map(([path, text]) => ({
      path: checkPath(path),
      read: () => Buffer.from(text),
    })),
  ];
  // Git would let the later of the two replace the other, and say nothing.
  const paths = new Set(entries.map(({ path }) => path));
  for (const path of paths) {
    for (let folder = posix.dirname(path); folder !== '.'; folder = posix.dirname(folder)) {
      if (paths.has(folder)) {
        throw new Error(`Expected "${folder}" to be a file or a folder, but it is both.`);
      }
    }
  }
  return entries;
}

function checkPath(path: string): string {
  const normal = posix.normalize(path);
  if (normal.includes('\0') || normal.split('/').some((part) => /^(\.{0,2}|\.git)$/i.test(part))) {
    throw new Error(`Expected a path inside the branch, but got "${path}".`);
  }
  return normal;
}

// For many small files a blocking read is several times quicker, and the stream yields between chunks.
function readCopy(path: string, file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new Error(`Expected a file to commit as "${path}", but got ${(error as Error).message}`, {
      cause: error,
    });
  }
}

function* commands(
  parent: string | null,
  { author, message, filter }: PlannedCommit,
  entries: readonly Entry[],
): Generator<string | Buffer> {
  function* data(bytes: Buffer): Generator<string | Buffer> {
    const text = filter ? bytes.toString() : '';
    const filtered = filter ? filter(text) : text;
    const sent = filtered === text ? bytes : Buffer.from(filtered);
    yield* [`data ${sent.length}\n`, sent, '\n'];
  }
  const [name, email] = [author.name, author.email].map((part) => part.replaceAll(/[<>\n\0]/g, '').trim());
  yield `commit refs/imported\nmark :1\ncommitter ${name} <${email}> ${Math.floor(Date.now() / 1000)} +0000\n`;
  yield* data(Buffer.from(`${message.trimEnd()}\n`));
  if (parent !== null) yield `from ${parent}\n`;
  for (const { path, read } of entries) {
    yield `M 100644 inline "${path.replaceAll(/["\\]/g, String.raw`\$&`).replaceAll('\n', String.raw`\n`)}"\n`;
    yield* data(read());
  }
  yield `\nget-mark :1\nls :1 ""\n${parent === null ? '' : `ls ${parent} ""\n`}done\n`;
}

function* inChunks(pieces: Iterable<string | Buffer>): Generator<Buffer> {
  let held: Buffer[] = [];
  let size = 0;
  for (const piece of pieces) {
    const bytes = typeof piece === 'string' ? Buffer.from(piece) : piece;
    held.push(bytes);
    size += bytes.length;
    if (size < CHUNK_BYTES) continue;
    yield Buffer.concat(held);
    held = [];
    size = 0;
  }
  yield Buffer.concat(held);
}

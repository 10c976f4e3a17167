import { access, constants, lstat, readFile, realpath, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { assertSizeFits } from './limits.ts';

/** The file's real path, so that every name for it shares one lock and a link stays a link. */
export async function locateFile(
  file: string,
  { mayBeMissing }: { readonly mayBeMissing: boolean },
): Promise<string> {
  const stats = await unlessMissing(stat(file));
  if (stats?.isFile()) return realpath(file);
  if (stats) {
    throw new Error(
      `Expected a Markdown file, but this is a ${stats.isDirectory() ? 'folder' : 'pipe or device'}.`,
    );
  }
  if (await unlessMissing(lstat(file))) {
    throw new Error('This is a link to a file that does not exist. Mend the link.');
  }
  if (!mayBeMissing) {
    throw new Error('There is no such file. Check the path, or start one with append --create.');
  }
  const folder = await unlessMissing(realpath(dirname(file)));
  if (folder === undefined) throw new Error(`The folder ${dirname(file)} does not exist. Create it first.`);
  return join(folder, basename(file));
}

/** A missing file reads as an empty one. */
export async function readBytes(path: string): Promise<Buffer> {
  const stats = await unlessMissing(stat(path));
  if (!stats) return Buffer.alloc(0);
  assertSizeFits(stats.size);
  return readFile(path);
}

/** Replaces the file in one step, and keeps its mode and owner. */
export async function writeBytes(path: string, bytes: Buffer): Promise<void> {
  assertSizeFits(bytes.length);
  // A rename needs no permission on the file itself, and would replace one that was made read-only.
  await unlessMissing(access(path, constants.W_OK));
  const { default: writeFileAtomic } = await import('write-file-atomic');
  // The library's own write ignores a short count, so on a full disk it would put half a page in place.
  await writeFileAtomic(path, '', { tmpfileCreated: (temporary) => writeFile(temporary, bytes) });
}

async function unlessMissing<Result>(attempt: Promise<Result>): Promise<Result | undefined> {
  try {
    return await attempt;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** A kill leaves the old text or the new. It keeps the file's mode, and writes through a link. */
export async function replaceFile(file: string, text: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  // Its own write ignores a short count, and on a full disk would put half a file in place.
  await writeFileAtomic(file, '', { tmpfileCreated: (temporary) => writeFile(temporary, text) });
}

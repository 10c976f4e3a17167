import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

type Content = string | Uint8Array;

/** A kill leaves the old text or the new. It keeps the file's mode, and writes through a link. */
export function replaceFile(file: string, text: Content): Promise<void> {
  return replaceFiles({ [file]: text });
}

/** None is put in place until all are written, so a full disk changes none of them. */
export async function replaceFiles(contents: Readonly<Record<string, Content>>): Promise<void> {
  const [first, ...rest] = Object.entries(contents);
  if (!first) return;
  const [file, content] = first;
  try {
    await mkdir(dirname(file), { recursive: true });
    // Its own write ignores a short count, and on a full disk would put half a file in place.
    await writeFileAtomic(file, '', {
      async tmpfileCreated(temporary) {
        await writeFile(temporary, content, { flush: rest.length > 0 });
        await replaceFiles(Object.fromEntries(rest));
      },
    });
  } catch (error) {
    const { syscall, path, message } = error as NodeJS.ErrnoException;
    // A failed write names no file.
    if (syscall === undefined || path !== undefined) throw error;
    throw new Error(`${file} could not be written, and is as it was: ${message}`, { cause: error });
  }
}

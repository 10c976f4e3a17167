import { closeSync, constants, fstatSync, lstatSync, openSync, readSync } from 'node:fs';

/**
 * The first `maxBytes` of a file that an agent could have replaced. Null unless it is a readable regular file: a link
 * could lead out of the sandbox, and a FIFO would block for ever.
 */
export function readUntrustedFile(path: string, maxBytes: number): Buffer | null {
  let descriptor: number | undefined;
  try {
    if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) return null;
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    const bytes = Buffer.alloc(Math.min(fstatSync(descriptor).size, maxBytes));
    return bytes.subarray(0, readSync(descriptor, bytes));
  } catch {
    return null;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

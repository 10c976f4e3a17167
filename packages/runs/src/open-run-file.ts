import { closeSync, constants, fstatSync, lstatSync, openSync, readSync, realpathSync } from 'node:fs';
import { join } from 'node:path';

/** A regular file in a run's folder, held open. */
export interface RunFile extends Disposable {
  /** In bytes, when it was opened. */
  readonly size: number;
  /** Whether it is a hard link, whose content may be that of a file elsewhere. */
  readonly hasOtherNames: boolean;
  readonly read: (start: number, length: number) => Buffer;
}

/** Undefined unless the names lead from `root` to a regular file through no link, since an agent may have left links and FIFOs. */
export function openRunFile(root: string, names: readonly string[]): RunFile | undefined {
  if (!names.every(isPlainName)) return undefined;
  let opened: number | undefined;
  try {
    const path = join(realpathSync.native(root), ...names);
    if (!lstatSync(path).isFile()) return undefined;
    const descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    opened = descriptor;
    const stats = fstatSync(descriptor);
    // Checked after opening, so that a folder which was a link for only that moment is caught too.
    if (!stats.isFile() || realpathSync.native(path) !== path) return undefined;
    const named = lstatSync(path);
    if (named.ino !== stats.ino || named.dev !== stats.dev) return undefined;
    opened = undefined;
    return {
      size: stats.size,
      hasOtherNames: stats.nlink > 1,
      read(start, length) {
        const bytes = Buffer.alloc(Math.max(0, Math.min(length, stats.size - start)));
        return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
      },
      [Symbol.dispose]: () => closeSync(descriptor),
    };
  } catch {
    return undefined;
  } finally {
    if (opened !== undefined) closeSync(opened);
  }
}

export function isPlainName(name: string): boolean {
  return /^[^./\\][^/\\]*$/.test(name) && !name.includes('\0');
}

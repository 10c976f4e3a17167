import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readSync,
  statSync,
} from 'node:fs';
import { resolve } from 'node:path';
import { formatBytes } from './format-bytes.ts';
import { errorCode } from './if-possible.ts';

/** Contents by relative path, with forward slashes, in path order. */
export type Tree = ReadonlyMap<string, Buffer>;

export interface TreeLimits {
  readonly maxFileBytes?: number;
  readonly maxTotalBytes?: number;
}

/** A folder holds more than `readTree` was allowed to read. */
export class TreeTooLargeError extends Error {
  override readonly name = 'TreeTooLargeError';
}

// Recordings are keyed by trees, in which a name with a line break has never counted.
const SKIPPED = /^(node_modules|\.git)$|[\n\r\u2028\u2029]/;
// Package managers install by link, so a caller that names a package means what its link leads to.
const INSTALLED_PACKAGE = /\/node_modules\/(@[^/]+\/)?[^/]+$/;
// A file can become a link or a FIFO after it was listed.
const OPEN_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
// What an agent can bring about. A fault of the machine, such as EMFILE or EIO, must not pass for an empty folder.
const OUT_OF_REACH = new Set(['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM', 'ELOOP', 'ENAMETOOLONG', 'ENXIO']);

/**
 * Reads a folder's own regular files: no links, no installed packages and no git data.
 * What cannot be read is left out, and a folder that is missing or is itself a link is empty.
 */
export async function readTree(folder: string, limits: TreeLimits = {}): Promise<Tree> {
  const { maxFileBytes = Infinity, maxTotalBytes = Infinity } = limits;
  const root = resolve(folder);
  const tree = new Map<string, Buffer>();
  const examine = INSTALLED_PACKAGE.test(root) ? statSync : lstatSync;
  if (!ifInReach(() => examine(root))?.isDirectory()) return tree;

  let totalBytes = 0;
  for (const path of listFiles(root).toSorted()) {
    const content = readRegularFile(`${root}/${path}`, (bytes) => {
      totalBytes += bytes;
      if (bytes > maxFileBytes) {
        throw new TreeTooLargeError(
          `${path} holds ${formatBytes(bytes)}, and a file may hold at most ${formatBytes(maxFileBytes)}.`,
        );
      }
      if (totalBytes > maxTotalBytes) {
        throw new TreeTooLargeError(
          `The files may hold at most ${formatBytes(maxTotalBytes)} in all, and ${path} takes them over that.`,
        );
      }
    });
    if (content) tree.set(path, content);
  }
  return tree;
}

function listFiles(root: string): string[] {
  const files: string[] = [];
  const prefixes = [''];
  for (const prefix of prefixes) {
    for (const entry of ifInReach(() => readdirSync(`${root}/${prefix}`, { withFileTypes: true })) ?? []) {
      if (SKIPPED.test(entry.name)) continue;
      if (entry.isDirectory()) prefixes.push(`${prefix}${entry.name}/`);
      else if (entry.isFile()) files.push(prefix + entry.name);
    }
  }
  return files;
}

function readRegularFile(path: string, checkSize: (bytes: number) => void): Buffer | undefined {
  const file = ifInReach(() => openSync(path, OPEN_FLAGS));
  if (file === undefined) return undefined;
  try {
    const stats = fstatSync(file);
    if (!stats.isFile()) return undefined;
    checkSize(stats.size);
    const content = Buffer.allocUnsafe(stats.size);
    let filled = 0;
    while (filled < stats.size) {
      const count = readSync(file, content, filled, Math.min(stats.size - filled, 2 ** 30), filled);
      if (count === 0) break;
      filled += count;
    }
    return content.subarray(0, filled);
  } finally {
    closeSync(file);
  }
}

function ifInReach<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (OUT_OF_REACH.has(errorCode(error) ?? '')) return undefined;
    throw error;
  }
}

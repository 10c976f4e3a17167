import { existsSync, lstatSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isWithin } from '@vibegate/runs/internal';
import { readUntrustedFile } from '../read-untrusted-file.ts';

/** The model asked for something that cannot be done. It is told why, and carries on. */
export class ToolError extends Error {}

const MAX_FILE_BYTES = 2_000_000;

/**
 * The real path of something that may not exist yet. These tools run outside the sandbox, so this is all that keeps
 * them in the workspace. Tools run one at a time and a command's processes end with it, so the answer stays true.
 */
export function confine(root: string, path: string): string {
  const missing: string[] = [];
  let existing = resolve(root, path);
  const refusal = new ToolError(
    `${path} is outside the project, or is a link that leads out of it or nowhere.`,
  );
  if (!isWithin(existing, root)) throw refusal;
  while (!existsSync(existing)) {
    missing.unshift(basename(existing));
    existing = dirname(existing);
  }
  const real = realpathSync.native(existing);
  if (!isWithin(join(real, ...missing), root)) throw refusal;
  // What seems to be missing may be a link to a missing file, which a write would create.
  if (missing[0] !== undefined && lstatSync(join(real, missing[0]), { throwIfNoEntry: false })) throw refusal;
  return join(real, ...missing);
}

export function readWorkspaceFile(root: string, path: string): string {
  const file = confine(root, path);
  if (!existsSync(file)) throw new ToolError(`${path} does not exist.`);
  const bytes = readUntrustedFile(file, MAX_FILE_BYTES + 1);
  if (bytes === null) throw new ToolError(`${path} is not a readable regular file.`);
  if (bytes.length > MAX_FILE_BYTES) {
    throw new ToolError(`${path} is larger than ${MAX_FILE_BYTES / 1e6} MB.`);
  }
  if (bytes.includes(0)) throw new ToolError(`${path} is not text.`);
  return bytes.toString();
}

export function writeWorkspaceFile(root: string, path: string, text: string): void {
  const file = confine(root, path);
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new ToolError(`${path} is not a regular file.`);
  if (stats && stats.nlink > 1) {
    throw new ToolError(`${path} is a hard link, and may be shared with other projects.`);
  }
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

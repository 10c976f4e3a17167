import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const LARGEST_FILE = 5_000_000;

/** Undefined for what is missing, is no file, or is too large to be something that a person wrote. */
export function readText(root: string, path: string): string | undefined {
  const file = join(root, path);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > LARGEST_FILE) return undefined;
  const bytes = readFileSync(file);
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  return new TextDecoder(encoding).decode(bytes).replaceAll(/\r\n?/g, '\n');
}

import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '@vibegate/runs/internal';

const LARGEST_FILE = 5_000_000;

/** Undefined for what is missing, is no file, or is too large to be something that a person wrote. */
export function readText(root: string, path: string): string | undefined {
  const file = join(root, path);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > LARGEST_FILE) return undefined;
  return decodeText(readFileSync(file)).replaceAll(/\r\n?/g, '\n');
}

import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';

const LEFT_OUT = new Set(['node_modules', '.git']);

/**
 * Copies a starter project, with links as they are and without its packages. `fs.cp` truncates each file that it
 * makes, after which ext4 writes it to disk at once, and that was a sixth of a short trial's time.
 */
export function copyProject(from: string, to: string, isLeftOut?: (path: string) => boolean): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (LEFT_OUT.has(entry.name)) continue;
    const [source, copy] = [join(from, entry.name), join(to, entry.name)];
    if (isLeftOut?.(source)) continue;
    if (entry.isDirectory()) copyProject(source, copy, isLeftOut);
    else if (entry.isSymbolicLink()) symlinkSync(readlinkSync(source), copy);
    else if (entry.isFile()) writeFileSync(copy, readFileSync(source), { mode: lstatSync(source).mode });
  }
}

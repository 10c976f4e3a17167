import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, rmSync, unlinkSync } from 'node:fs';
import { rmdir } from 'node:fs/promises';

/** Removes a folder whatever was done to it: read-only parts, names that are not text, paths too long to spell. */
export function removeFolderNow(path: string): void {
  const remove = (): void => rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove();
  } catch {
    const script = '[ -L "$1" ] || chmod -R u+rwx "$1"; rm -rf "$1"';
    spawnSync('/bin/sh', ['-c', script, 'sh', path], { stdio: 'ignore' });
    // Throws the reason, if anything is still there.
    remove();
  }
}

/** The same, without holding up other runs: on some disks each folder's removal waits a millisecond or more. */
export async function removeFolder(path: string): Promise<void> {
  try {
    if (lstatSync(path).isDirectory()) await removeTree(path);
    else unlinkSync(path);
  } catch {
    removeFolderNow(path);
  }
}

async function removeTree(folder: string): Promise<void> {
  const entries = readdirSync(folder, { withFileTypes: true });
  for (const entry of entries) if (!entry.isDirectory()) unlinkSync(`${folder}/${entry.name}`);
  const inner = entries.filter((entry) => entry.isDirectory());
  // What could not be removed makes the last step fail.
  await Promise.allSettled(inner.map(({ name }) => removeTree(`${folder}/${name}`)));
  await rmdir(folder);
}

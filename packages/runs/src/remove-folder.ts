import { spawnSync } from 'node:child_process';
import { readdirSync, rmdirSync, rmSync, lstatSync, unlinkSync } from 'node:fs';

/** Removes a folder whatever was done to it: read-only parts, names that are not text, paths too long to spell. */
export function removeFolder(path: string): void {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) removeTree(path);
    else if (stats) unlinkSync(path);
  } catch {
    spawnSync('/bin/sh', ['-c', '[ -L "$1" ] || chmod -R u+rwx "$1"; rm -rf "$1"', 'sh', path], {
      stdio: 'ignore',
    });
    // Throws the reason, if anything is still there.
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  }
}

// `rmSync` examines every entry and fails once on every folder, which tells on thousands of runs.
function removeTree(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) removeTree(`${folder}/${entry.name}`);
    else unlinkSync(`${folder}/${entry.name}`);
  }
  rmdirSync(folder);
}

import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isWithin } from '@vibegate/runs/internal';

export function assertFreeFolder(out: string, project: string): void {
  const folder = followLinks(resolve(out));
  if (isWithin(folder, project)) {
    throw new Error(`Expected a folder for the tasks outside the project, but ${folder} is inside it.`);
  }
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)) {
    throw new Error(`Expected a new or empty folder for the tasks, but ${folder} is in use. Name another.`);
  }
}

/** The folder appears whole or not at all, and a rename never replaces one that holds anything. */
export function publishFolder(staged: string, out: string): void {
  const folder = followLinks(resolve(out));
  mkdirSync(dirname(folder), { recursive: true });
  const beside = mkdtempSync(`${folder}.partial-`);
  try {
    cpSync(staged, join(beside, 'tasks'), { recursive: true, verbatimSymlinks: true });
    renameSync(join(beside, 'tasks'), folder);
  } finally {
    rmSync(beside, { recursive: true, force: true });
  }
}

function followLinks(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(followLinks(dirname(path)), basename(path));
}

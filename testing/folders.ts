import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execaSync } from 'execa';
import { onTestFinished } from 'vitest';

export type Files = Record<string, string>;

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const AUTHOR = { name: 'Test Author', email: 'author@example.com' };

/** A folder that lasts for one test. The space and the accent are there to catch unquoted paths. */
export function tempFolder(files: Files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tést folder-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder: string, files: Files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

export function readText(...path: string[]) {
  return readFileSync(join(...path), 'utf8');
}

/** Every file's size and time of change, to show that nothing was written. */
export function snapshot(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((file) => `${file} ${statSync(file).size} ${statSync(file).mtimeMs}`)
    .toSorted();
}

export function git(cwd: string, ...args: string[]) {
  const settings = [`user.name=${AUTHOR.name}`, `user.email=${AUTHOR.email}`, 'commit.gpgSign=false'];
  return execaSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], { cwd }).stdout;
}

export function tempRepository(files: Files) {
  const folder = tempFolder(files);
  git(folder, 'init', '--quiet', '--initial-branch=main');
  git(folder, 'add', '--all');
  git(folder, 'commit', '--quiet', '--message=Start');
  return folder;
}

export function linkReactTypes(project: string) {
  mkdirSync(join(project, 'node_modules/@types'), { recursive: true });
  symlinkSync(
    realpathSync(join(ROOT, 'apps/nightly/node_modules/@types/react')),
    join(project, 'node_modules/@types/react'),
  );
}

export const TSCONFIG = JSON.stringify({
  compilerOptions: {
    strict: true,
    skipLibCheck: true,
    jsx: 'react-jsx',
    module: 'esnext',
    moduleResolution: 'bundler',
    lib: ['es2023'],
    types: [],
  },
});

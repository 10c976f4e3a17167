import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../testing/folders.ts';
import { readTree, TreeTooLargeError } from './internal.ts';

const paths = async (...args) => [...(await readTree(...args)).keys()];

test('paths are in order as whole strings, and a FIFO or a linked folder is left out', async () => {
  const folder = tempFolder({ 'a/b': '', 'a.b': '', 'a-b': '', Z: '', 'x/.git': '', 'line\nbreak': '' });
  execFileSync('mkfifo', [join(folder, 'fifo')]);
  symlinkSync(folder, join(folder, 'loop'));
  expect(await paths(folder)).toEqual(['Z', 'a-b', 'a.b', 'a/b']);
});

test('a folder that was removed or replaced is empty, unless it is a package installed by link', async () => {
  const [folder, secrets] = [tempFolder({ file: '' }), tempFolder({ secret: '' })];
  mkdirSync(join(folder, 'node_modules'));
  for (const link of ['link', 'node_modules/library']) symlinkSync(secrets, join(folder, link));
  for (const name of ['missing', 'file', 'link', 'link/']) {
    expect(await paths(join(folder, name))).toEqual([]);
  }
  expect(await paths(join(folder, 'node_modules/library'))).toEqual(['secret']);
});

test('a tree may reach its limits, and not pass them', async () => {
  const folder = tempFolder({ a: '123', b: '1234' });
  expect(await paths(folder, { maxFileBytes: 4, maxTotalBytes: 7 })).toEqual(['a', 'b']);
  await expect(readTree(folder, { maxFileBytes: 3 })).rejects.toThrow('b holds 4 bytes');
  await expect(readTree(folder, { maxTotalBytes: 6 })).rejects.toThrow(TreeTooLargeError);
});

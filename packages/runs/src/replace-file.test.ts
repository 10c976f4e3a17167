import { join } from 'node:path';
import { expect, test } from 'vitest';
import { snapshot, tempFolder } from '../../../testing/folders.ts';
import { replaceFiles } from './replace-file.ts';

test('where one of several files cannot be written, none is replaced', async () => {
  const folder = tempFolder({ a: 'old', b: 'old', c: 'old' });
  const before = snapshot(folder);
  const contents = Object.fromEntries(['a', 'b/inner', 'c'].map((path) => [join(folder, path), 'new']));
  await expect(replaceFiles(contents)).rejects.toThrow(join(folder, 'b'));
  expect(snapshot(folder)).toEqual(before);
});

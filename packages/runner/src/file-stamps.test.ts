import { linkSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { tempFolder } from '../../../testing/folders.ts';
import { stampFiles } from './file-stamps.ts';

/** A package's file as pnpm installs it: a hard link into a store. */
function installed() {
  const folder = tempFolder({ 'package/index.d.ts': 'old' });
  const file = join(folder, 'package/index.d.ts');
  linkSync(file, join(folder, 'store'));
  utimesSync(file, 1, 1);
  const { ctimeMs } = statSync(file);
  // The clock of a file system is coarse.
  const untilItShows = (change) =>
    vi.waitUntil(() => {
      change();
      return statSync(file).ctimeMs !== ctimeMs;
    });
  return { folder, file, untilItShows, findChange: stampFiles([join(folder, 'package')]) };
}

test('an install that links the same file into another project is no change', async () => {
  const { folder, file, untilItShows, findChange } = installed();
  await untilItShows(() => {
    rmSync(join(folder, 'other'), { force: true });
    linkSync(file, join(folder, 'other'));
  });
  expect(findChange()).toBeUndefined();
});

test('an edit of a linked file is found, even with its size and time put back', async () => {
  const { file, untilItShows, findChange } = installed();
  await untilItShows(() => {
    writeFileSync(file, 'new');
    utimesSync(file, 1, 1);
  });
  expect(findChange()).toBe(file);
});

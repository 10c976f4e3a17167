import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readText, tempFolder } from '../../../testing/folders.ts';
import { ASTRYX_EXAMPLE, requireParts, SHARED_DATA } from '../../../testing/real.ts';
import { openChecker } from './index.ts';

/** The signatures of every model-written file in a folder of the test data, by file. */
async function signaturesIn(folder) {
  const project = tempFolder({ 'tsconfig.json': readText(SHARED_DATA, 'attempts/tsconfig.json') });
  symlinkSync(join(ASTRYX_EXAMPLE, 'node_modules'), join(project, 'node_modules'));
  const checker = await openChecker({ project, library: '@astryxdesign/core' });
  onTestFinished(() => checker[Symbol.asyncDispose]());

  const files = readdirSync(join(SHARED_DATA, folder), { recursive: true }).filter((path) =>
    /^(?!chakra).*\.tsx$/.test(path),
  );
  const failing = {};
  for (const path of files) {
    const { findings } = await checker.check({ 'page.tsx': readText(SHARED_DATA, folder, path) });
    if (findings.length > 0) failing[path] = [...new Set(findings.map(({ signature }) => signature))];
  }
  return { checked: files.length, failing };
}

test('of 30 attempts at Astryx 0.7.17, only one has an error', async ({ skip }) => {
  requireParts(skip, 'astryx', 'sharedData');
  expect(await signaturesIn('attempts')).toEqual({
    checked: 30,
    failing: { 'astryx-no-guide/ticket.tsx': ['bad-prop-value:DateInput.value'] },
  });
});

test('the Toast error is in two pages written before the docs repair, and in none after', async ({
  skip,
}) => {
  requireParts(skip, 'astryx', 'sharedData');
  const error = ['missing-prop:Toast.autoHideDuration'];
  expect(await signaturesIn('toast-gate')).toEqual({
    checked: 6,
    failing: { 'before/1/page.tsx': error, 'before/2/page.tsx': error },
  });
});

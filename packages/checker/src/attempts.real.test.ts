import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { readText } from '../../../testing/folders.ts';
import { astryxProject, LIBRARIES, requireParts, SHARED_DATA } from '../../../testing/real.ts';
import { openChecker } from './index.ts';

const ASTRYX = '@astryxdesign/core';
const ASTRYX_FOLDERS = ['astryx-no-guide', 'astryx-guide-only', 'astryx-guide-and-cli'].map(
  (name) => `attempts/${name}`,
);

/** The signatures of every model-written file in folders of the test data, by file. */
async function signaturesIn(folders, project, library) {
  await using checker = await openChecker({ project, library });
  const { files, findings } = await checker.checkPaths(folders.map((folder) => join(SHARED_DATA, folder)));
  const signaturesOf = (file) =>
    [...new Set(findings.filter((each) => each.file === file).map(({ signature }) => signature))].toSorted();
  return Object.entries(
    Object.fromEntries(files.map((file) => [relative(SHARED_DATA, file), signaturesOf(file)])),
  );
}

test.for([
  [ASTRYX, '0.1.2', ASTRYX_FOLDERS],
  [ASTRYX, '0.7.17', ASTRYX_FOLDERS],
  ['@chakra-ui/react', '3.38.0', ['attempts/chakra-v2']],
])('against %s %s, every expected.json matches', async ([library, version, folders], { skip }) => {
  requireParts(skip, 'astryx', 'libraries', 'sharedData');
  const expected = folders.flatMap((folder) =>
    Object.entries(JSON.parse(readText(SHARED_DATA, folder, 'expected.json'))[`${library}@${version}`]).map(
      ([file, signatures]) => [`${folder}/${file}`, signatures],
    ),
  );
  const found = await signaturesIn(folders, version === '0.7.17' ? astryxProject() : LIBRARIES, library);
  const listedKinds = found.map(([file, signatures]) => [
    file,
    signatures.filter((each) => each.startsWith('unknown-')),
  ]);
  expect(Object.fromEntries(listedKinds)).toEqual(Object.fromEntries(expected));
});

test('against Astryx 0.7.17, one attempt has an error, and the Toast error is only in pages from before the repair', async ({
  skip,
}) => {
  requireParts(skip, 'astryx', 'sharedData');
  const found = await signaturesIn([...ASTRYX_FOLDERS, 'toast-gate'], astryxProject(), ASTRYX);
  expect(found).toHaveLength(36);
  expect(found.filter(([, signatures]) => signatures.length > 0)).toEqual([
    ['attempts/astryx-no-guide/ticket.tsx', ['bad-prop-value:DateInput.value']],
    ['toast-gate/before/1/page.tsx', ['missing-prop:Toast.autoHideDuration']],
    ['toast-gate/before/2/page.tsx', ['missing-prop:Toast.autoHideDuration']],
  ]);
});

test('two props planted on every library element of the correct pages are all found, and nothing else is', async ({
  skip,
}) => {
  requireParts(skip, 'astryx', 'sharedData');
  await using checker = await openChecker({ project: astryxProject(), library: ASTRYX });
  const folder = join(SHARED_DATA, 'attempts/astryx-guide-and-cli');
  const pages = readdirSync(folder)
    .filter((name) => name.endsWith('.tsx'))
    .map((name) => readText(folder, name));
  const results = await Promise.all(
    pages.map(async (page) => {
      const { uses } = await checker.check({ 'page.tsx': page });
      const planted = [];
      const text = page.replaceAll(/(?<![\w>])<(\w+)(?:<\w+>)?(?=[\s/>])/g, (opening, name) => {
        if (!uses.includes(name)) return opening;
        planted.push(`unknown-prop:${name}.first`, `unknown-prop:${name}.second`);
        return `${opening} first second={1} `;
      });
      const { findings } = await checker.check({ 'page.tsx': text });
      return {
        planted,
        found: findings.filter(({ causedBy }) => !causedBy).map(({ signature }) => signature),
      };
    }),
  );
  const all = (key) => results.flatMap((result) => result[key]).toSorted();
  expect(all('planted').length).toBeGreaterThan(300);
  expect(all('found')).toEqual(all('planted'));
});

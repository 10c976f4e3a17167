import { expect, test } from 'vitest';
import { readText, ROOT } from '../../../testing/folders.ts';
import { readState, writeState } from './state.ts';
import { sweep } from './sweep.ts';
import { A, B, project } from './testing/project.ts';

const CACHE = '.vibegate/regress/pass-cache.json';
// Every later release must open this file as it is.
const VERSION_1 = readText(ROOT, 'testing/samples/v1/regress-state.json');

test('a sweep is held against a version 1 pass cache', async () => {
  const { settings } = project({ [CACHE]: VERSION_1 });
  expect(await sweep(settings)).toMatchObject({
    regressed: ['[a] a works', '[separate] soak', `${A} > a works [#2]`],
    added: [`${B} > b works`],
  });
});

test('what is read is written back with nothing lost', async () => {
  const { root, settings } = project({ [CACHE]: `\ufeff${VERSION_1}` });
  await writeState(settings, 'pass-cache', (await readState(settings, 'pass-cache')) ?? { runs: [] });
  expect(JSON.parse(readText(root, CACHE))).toEqual(JSON.parse(VERSION_1));
});

test.each([
  ['{"version":2}', 'has format version 2, and this Vibegate reads up to 1'],
  [VERSION_1.slice(0, 200), 'pass-cache.json is damaged'],
  ['{"version":1}', 'is damaged (at runs'],
])('a cache that cannot be read is refused and kept (%#)', async (text, message) => {
  const { root, settings } = project({ [CACHE]: text });
  await expect(sweep(settings)).rejects.toThrow(message);
  expect(readText(root, CACHE)).toBe(text);
});

test('nothing is written beside or over a newer baseline', async () => {
  const { root, settings } = project({ '.vibegate/regress/baseline.json': '{"version":2}' });
  for (const name of ['baseline', 'unswept']) {
    await expect(writeState(settings, name, { runs: [] })).rejects.toThrow('Upgrade Vibegate');
  }
  expect(readText(root, '.vibegate/regress/baseline.json')).toBe('{"version":2}');
});

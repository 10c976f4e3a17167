import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import {
  ASTRYX_RESULTS,
  astryxConfig,
  astryxIteration,
  noModule,
  under,
} from '../../../testing/astryx-night.ts';
import { readText, tempFolder } from '../../../testing/folders.ts';
import { AS_JSON, latin1, tempFile, unmarkedUtf16 } from '../../../testing/saved-as.ts';
import { readNights } from './index.ts';
import { findNights, isNightFile } from './internal.ts';

const NIGHT = {
  ...astryxConfig('2026-06-28', { xds: 'aaa', 'xds-tailwind': 'bbb', html: 'ccc' }, ['one', 'two', 'lost']),
  ...astryxIteration('aaa', 'xds', { one: [noModule('ui/Card')], two: [] }, 92),
  ...astryxIteration('ccc', 'html', { one: [] }),
  'aaa/results/two.tsx': 'export {};',
};
const read = (files, folder = '') => readNights(join(tempFolder(files), folder));

test("a partial night gives what it has under today's names, and says what is missing", () => {
  expect(read(NIGHT)).toMatchObject([
    {
      format: 'astryx',
      date: '2026-06-28',
      night: {
        targets: [
          {
            name: 'astryx',
            subject: true,
            overall: 92,
            dimensions: { correctness: 87, accessibility: null },
            attempts: [
              { prompt: 'one', code: null, errors: [{ code: 'TS2307' }] },
              { prompt: 'two', code: 'export {};', errors: [] },
              { prompt: 'lost', code: null, errors: null },
            ],
          },
          { name: 'astryx-tailwind', subject: true, overall: null },
          { name: 'html', subject: false, overall: null },
        ],
        missing: [
          { target: 'astryx-tailwind', path: 'bbb/' },
          { target: 'html', path: 'ccc/universal.json' },
        ],
        damaged: [],
      },
    },
  ]);
});

test('a checkout, a branch and the folder itself give the same night', () => {
  const [{ night }] = read(NIGHT);
  const checkout = { ...under(ASTRYX_RESULTS, NIGHT), 'site/public/manifest.json': '{}' };
  const branch = Object.fromEntries(Object.entries(checkout).filter(([path]) => isNightFile(path)));
  expect([...read(checkout), ...findNights(branch, 'a branch')].map((each) => each.night)).toEqual([
    night,
    night,
  ]);
});

test('one iteration, or a night with no config, is named by its own files', () => {
  const { 'nightly-config.json': _, ...loose } = NIGHT;
  const names = (nights) => nights.map(({ night }) => night.targets.map(({ name }) => name));
  expect(names(read(NIGHT, 'aaa'))).toEqual([['astryx']]);
  expect(names(read(loose))).toEqual([['astryx', 'html']]);
});

test("a folder of nights gives each, Vibegate's own included", () => {
  const own = readText(import.meta.dirname, 'testing/night-v1.json');
  const nights = read({
    ...under('nightly-2026-06-29', NIGHT),
    ...under(`b/${ASTRYX_RESULTS}`, NIGHT),
    'c/night.json': own,
  });
  expect(nights.map(({ format, date }) => [format, date])).toEqual([
    ['vibegate', JSON.parse(own).date],
    ['astryx', '2026-06-28'],
    ['astryx', '2026-06-29'],
  ]);
});

test('a damaged file is named, and a failed compiler is not taken for a clean build', () => {
  const [{ night }] = read({
    ...NIGHT,
    'aaa/universal.json': '{"overall": 9',
    'aaa/build-errors.json': '{"one": {"errors": [], "buildSuccess": false}}',
    'ccc/build-errors.json': '{"one": {"errors": 3}}',
  });
  expect(night.damaged).toEqual([
    { path: 'aaa/universal.json', reason: expect.stringContaining('not valid JSON') },
    { path: 'ccc/build-errors.json', reason: expect.stringContaining('at one.errors') },
  ]);
  expect(night.targets[0]).toMatchObject({
    overall: null,
    attempts: [{ errors: null }, { errors: null }, { errors: null }],
  });
});

test('a file saved as UTF-16 reads the same', () => {
  const folder = tempFolder(NIGHT);
  writeFileSync(join(folder, 'aaa/universal.json'), `\uFEFF${NIGHT['aaa/universal.json']}`, 'utf16le');
  expect(readNights(folder)[0].night).toEqual(read(NIGHT)[0].night);
});

test('a folder with no night is an error', () => {
  expect(() => read({ 'a.txt': '' })).toThrow(/There is no night in/);
  expect(() => read({ 'a.txt': '' }, 'a.txt')).toThrow(/is a file/);
});

const OWN = { ...JSON.parse(readText(import.meta.dirname, 'testing/night-v1.json')), library: 'café' };
const OWN_TEXT = JSON.stringify(OWN, null, 2);
const readOwn = (content) => readNights(dirname(tempFile('night.json', content)))[0].night;

test.each(AS_JSON)('our own night reads the same with %s', (_, save) => {
  expect(readOwn(save(OWN_TEXT))).toEqual(readOwn(OWN_TEXT));
});

test.each([
  ['is empty', ''],
  ['neither UTF-8 nor UTF-16', latin1(OWN_TEXT)],
  ['UTF-16 with no byte order mark', unmarkedUtf16('{}')],
  ['nested more than 100 deep', '['.repeat(101)],
])('our own night is refused with: %s', (cause, content) => {
  expect(() => readOwn(content)).toThrow(cause);
});

test('a fault in every trial is looked for no further than the first', () => {
  const trials = Array.from({ length: 3 }, () => ({ ...OWN.trials[0], id: 1 }));
  expect(() => readOwn(JSON.stringify({ ...OWN, trials }))).toThrow(/at trials\[0\]\.id$/);
});

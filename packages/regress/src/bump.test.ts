import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readText, snapshot, writeFiles } from '../../../testing/folders.ts';
import { bump } from './bump.ts';
import { checkEdit } from './check-edit.ts';
import { formatResult } from './format-result.ts';
import { pairRenamed } from './pair-tests.ts';
import { sweep } from './sweep.ts';
import { A, B, project } from './testing/project.ts';

const CACHE = '.vibegate/regress/pass-cache.json';

test('a bump accounts for the total, after which nothing counts as regressed', async () => {
  const { root, settings } = project({ [A]: 'reads a date: true\nold: true\nslow: true\n' });
  await sweep(settings);
  writeFiles(root, { [A]: 'reads a full date: true\nslow: skip\nfresh: true\n' });
  const narrowed = { ...settings, allTests: A };
  expect((await sweep(narrowed)).regressed).toHaveLength(4);

  const result = await bump(narrowed);
  expect(result.account).toEqual({
    before: 4,
    after: 2,
    added: [`${A} > fresh`],
    removed: [`${A} > old`],
    renamed: [{ from: `${A} > reads a date`, to: `${A} > reads a full date` }],
    excluded: [`${A} > slow`, `${B} > b works`],
    movedIn: [],
    movedOut: [],
  });
  expect(formatResult(result)).toMatch(
    /4 ran before \+ 1 added - 1 removed - 2 excluded = 2 now.*Left the pass set \(4\)/s,
  );
  expect((await checkEdit(narrowed)).verdict).toBe('held');
  expect((await sweep(narrowed)).verdict).toBe('no-regressions');
});

test('each new failure needs a reason, which is kept while the test fails', async () => {
  const { root, settings } = project();
  await sweep(settings);
  const cache = readText(root, CACHE);
  writeFiles(root, { [A]: 'a works: false\nwish: false\n' });
  const [stricter, wish] = [`${A} > a works`, `${A} > wish`];

  expect(
    await bump(settings, { reasons: { [stricter]: 'Stricter', [wish]: ' ', typo: 'Later' } }),
  ).toMatchObject({
    verdict: 'needs-reasons',
    unexplained: [wish],
    unusedReasons: ['typo'],
  });
  expect(readText(root, CACHE)).toBe(cache);

  await bump(settings, { reasons: { [stricter]: 'Stricter', [wish]: 'Later' } });
  writeFiles(root, { [A]: 'a works: true\nwish: false\n' });
  expect((await sweep(settings)).newFailures).toEqual([]);
  expect(JSON.parse(readText(root, CACHE)).reasons).toEqual([{ id: wish, reason: 'Later' }]);
});

test('tests that move between the main suite and the separate one are flagged', async () => {
  const slow = 'slow/s.test.js';
  const { root, settings } = project(
    { [slow]: 'soak: true\n' },
    { separate: { command: `sh run.sh ${slow}` } },
  );
  await sweep(settings);
  writeFiles(root, { [A]: 'soak: true\n', [slow]: 'a works: false\n' });
  const result = await bump(settings);
  expect(result).toMatchObject({
    account: {
      added: [],
      removed: [],
      movedOut: [{ from: `${A} > a works`, to: `${slow} > a works` }],
      movedIn: [{ from: `${slow} > soak`, to: `${A} > soak` }],
    },
    unexplained: [`[separate] ${slow} > a works`],
  });
  expect(formatResult(result)).toContain('Moved to the separate suite (1):');
});

test('a bump needs an earlier sweep and unchanged code, and a dry run stores nothing', async () => {
  const { root, settings } = project();
  await expect(bump(settings)).rejects.toThrow('There is no pass cache');
  await sweep(settings);
  const stored = snapshot(join(root, '.vibegate'));
  writeFiles(root, { 'src/a': 'good again' });
  await expect(bump(settings)).rejects.toThrow('but so did src/a');
  expect(await bump(settings, { allowCodeChanges: true, dryRun: true })).toMatchObject({
    verdict: 'would-accept',
    changedCode: ['src/a'],
  });
  expect(snapshot(join(root, '.vibegate'))).toEqual(stored);
});

test.each([
  ['its file is renamed', ['a > x > t', 'a > y > t'], ['b > x > t', 'b > y > t'], 2],
  ['its block is renamed', ['a > x > t'], ['a > y > t'], 1],
  [
    'two new titles fit as well',
    ['a > reads a date'],
    ['a > reads a long date', 'a > reads a short date'],
    0,
  ],
  ['the titles have little in common', ['a > reads dates'], ['a > reads numbers'], 0],
])('a rename is found only where it is plain: %s', (_, gone, came, count) => {
  expect(pairRenamed(gone, came)).toHaveLength(count);
});

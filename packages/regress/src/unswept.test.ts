import { expect, test } from 'vitest';
import type { Part } from './running/parts.ts';
import { statusesOf } from './testing/statuses.ts';
import { addBaseline, withNewerPasses } from './unswept.ts';

const run = (part: Part, ...points: string[]) => ({
  part,
  command: '',
  testFiles: [],
  statuses: statusesOf(...points),
});

test.each([
  ['a pass in either counts', ['ok a', 'not ok b'], ['not ok a', 'ok b', 'ok c'], ['ok a', 'ok b', 'ok c']],
  ['a new failure stays new', ['ok a'], ['ok a', 'not ok b'], ['ok a']],
  [
    'a mended file is no old failure',
    ['not ok a.test.js', 'not ok b.test.js'],
    ['not ok b.test.js'],
    ['not ok b.test.js'],
  ],
  ['a resized group with more passes is taken', ['not ok a', 'not ok a'], ['ok a'], ['ok a']],
  ['a resized group with no more passes is not', ['ok a'], ['not ok a', 'ok a'], ['ok a']],
])('between two runs, %s', (_, older, newer, expected) => {
  expect(withNewerPasses(run('all', ...older), run('all', ...newer)).statuses).toEqual(
    statusesOf(...expected),
  );
});

test('a later baseline loses no pass, and adds only the buckets that go beyond its whole suite', () => {
  const earlier = [run('all', 'ok a'), run('bucket:x', 'ok x')];
  const later = [run('all', 'not ok a', 'ok y'), run('bucket:y', 'ok y'), run('bucket:z', 'ok z')];
  expect(addBaseline(earlier, later)).toEqual([
    run('bucket:x', 'ok x'),
    run('all', 'ok a', 'ok y'),
    run('bucket:z', 'ok z'),
  ]);
});

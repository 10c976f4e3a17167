import { expect, test } from 'vitest';
import { comparePassSets, type TestStatus } from './pass-sets.ts';

const only = (status: TestStatus | 'absent') => new Map(status === 'absent' ? [] : [['t', status]]);

test.each([
  ['passed', 'passed', []],
  ['passed', 'failed', ['regressed', 'newFailures']],
  ['passed', 'skipped', ['regressed']],
  ['passed', 'absent', ['regressed', 'removed']],
  ['failed', 'passed', ['fixed']],
  ['failed', 'skipped', []],
  ['failed', 'errored', []],
  ['failed', 'absent', ['removed']],
  ['skipped', 'passed', []],
  ['skipped', 'failed', ['newFailures']],
  ['absent', 'passed', ['added']],
  ['absent', 'failed', ['added', 'newFailures']],
  ['absent', 'errored', ['regressed', 'added', 'newFailures']],
  ['errored', 'errored', []],
] as const)('a test that goes from %s to %s is listed under %j', (before, after, lists) => {
  const { changes, ...comparison } = comparePassSets(only(before), only(after));
  expect(Object.entries(comparison).flatMap(([list, ids]) => (ids.includes('t') ? list : []))).toEqual(lists);
  expect(changes).toEqual(before === after ? [] : [{ id: 't', before, after }]);
});

test('one test broken beside fifty mended is a regression', () => {
  const others = Array.from({ length: 50 }, (_, index) => `other ${index}`);
  const run = (one: TestStatus, rest: TestStatus) =>
    new Map([['one', one], ...others.map((id) => [id, rest] as const)]);
  const { regressed, fixed } = comparePassSets(run('passed', 'failed'), run('failed', 'passed'));
  expect(regressed).toEqual(['one']);
  expect(fixed).toEqual(others.toSorted());
});

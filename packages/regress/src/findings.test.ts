import { expect, test } from 'vitest';
import { adverseVerdict, findDifferences } from './findings.ts';
import { statusesOf } from './testing/statuses.ts';

const verdictOf = (before: string[], after: string[]) =>
  adverseVerdict(findDifferences(statusesOf(...before), statusesOf(...after))) ?? 'clean';

test.each([
  [['ok a'], ['ok a', 'not ok a'], 'inconclusive'],
  [['ok a'], ['not ok a', 'ok a'], 'inconclusive'],
  [['ok a'], ['ok a', 'ok a # SKIP'], 'inconclusive'],
  [['ok a', 'not ok a'], ['ok a'], 'inconclusive'],
  [['ok a'], ['not ok a', 'not ok a'], 'regressed'],
  [['ok a', 'ok a'], ['ok a'], 'regressed'],
  [['ok a'], ['ok a', 'ok a'], 'clean'],
  [['not ok a'], ['not ok a', 'ok a'], 'clean'],
])('tests of one name going from %j to %j are %s', (before, after, verdict) => {
  expect(verdictOf(before, after)).toBe(verdict);
});

test.each([
  [['ok a'], ['ok a > b > c', 'ok a > d # SKIP'], 'clean'],
  [['ok a'], ['not ok a > b', 'ok a > c'], 'regressed'],
  [['ok a'], ['ok a > b # SKIP'], 'regressed'],
  [['ok a', 'ok a > b'], ['ok a > b'], 'regressed'],
])('a test that gains subtests, from %j to %j, is %s', (before, after, verdict) => {
  expect(verdictOf(before, after)).toBe(verdict);
});

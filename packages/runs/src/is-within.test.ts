import { expect, test } from 'vitest';
import { isWithin } from './is-within.ts';

test.each([
  ['/a/b', '/a', true],
  ['/a', '/a', true],
  ['/a', '/', true],
  ['/ab', '/a', false],
  ['/a', '/a/b', false],
])('%s within %s is %s', (path, folder, expected) => {
  expect(isWithin(path, folder)).toBe(expected);
});

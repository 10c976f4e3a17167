import { expect, test } from 'vitest';
import { includesFix } from './includes-fix.ts';

const broken = { read: (path) => (path === 'new.ts' ? undefined : '\uFEFFa\r\nb\r\nc\r\nd\r\ne\r\n') };
const shown = [{ path: 'a.ts', startLine: 2, endLine: 3 }];

test.each([
  ['a shown line changed', { 'a.ts': 'a\nB\nB\nc\nd\ne\n' }, true],
  ['one shown and one hidden line changed', { 'a.ts': 'a\nb\nC\nD\ne\n' }, false],
  ['a hidden line deleted', { 'a.ts': 'b\nc\nd\ne\n' }, false],
  ['an insertion next to a shown line', { 'a.ts': 'a\nb\nc\nx\nd\ne\n' }, true],
  ['an insertion among hidden lines', { 'a.ts': 'a\nb\nc\nd\nx\ne\n' }, false],
  ['the same line of another file', { 'b.ts': 'a\nB\nc\nd\ne\n' }, false],
  ['a partly shown file deleted', { 'a.ts': null }, false],
  ['a new file', { 'new.ts': 'x' }, true],
])('%s', (_name, fix, expected) => {
  expect(includesFix(shown, broken, fix)).toBe(expected);
});

test('a fix that changes nothing is not counted as shown', () => {
  expect(() => includesFix(shown, broken, {})).toThrow('changes nothing');
  expect(() => includesFix([], broken, { 'a.ts': 'a\nb\nc\nd\ne\n' })).toThrow('changes nothing');
});

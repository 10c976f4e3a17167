import { expect, test } from 'vitest';
import { checkPage } from './index.ts';
import { pageOf } from './testing/pages.ts';

const withNotes = (notes: string) => `${pageOf('a')}\n${notes}`;

test.each([
  ['at most 4 MiB', 'a'.repeat(4 * 2 ** 20)],
  ['at most 100000 lines', '\n'.repeat(100_000)],
  ['20000 characters, but line 7 has 20001', 'a'.repeat(20_001)],
  ['1000 characters of markup, but line 7 has 1001', '*a'.repeat(1001)],
  ['at most 20 deep, but line 7', '> '.repeat(21)],
  ['10000 lines besides', 'a\n'.repeat(10_000)],
  ['500000 characters besides', `${'a'.repeat(1000)}\n`.repeat(500)],
  ['40000 characters of markup besides', `${'*a'.repeat(1000)}\n\n`.repeat(40)],
  ['in a paragraph, but the one on line 7', `${'*a'.repeat(700)}\n`.repeat(3)],
])('a page is refused with: %s', (message, notes) => {
  expect(() => checkPage(withNotes(notes))).toThrow(message);
});

test.each([
  ['a code fence', `\`\`\`\n${`${'a_'.repeat(700)}\n`.repeat(3)}\`\`\`\n`],
  ['a list', `- ${'a_'.repeat(700)}\n`.repeat(3)],
])('the markup of %s is not that of one paragraph', (_, notes) => {
  expect(checkPage(withNotes(notes)).problems).toEqual([]);
});

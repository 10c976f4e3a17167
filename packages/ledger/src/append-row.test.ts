import { expect, test } from 'vitest';
import { appendRow, createTable } from './index.ts';

const TABLE =
  '## Overall\n\n| Date       | Ours | Theirs |\n|:-----------|-----:|--------|\n| 2026-01-01 |   90 | 80     |';
const NEW_ROW = '| 2026-01-02 | 91 | — |';
const append = (page, row = { Date: '2026-01-02', Ours: 91 }) => appendRow(page, { table: 'Overall', row });

test.each([
  ['text after the table', `# Scores\n\n${TABLE}`, '\n\nNotes.\n', '\n'],
  ['no final newline', TABLE, '', '\n'],
  ['CRLF', TABLE.replaceAll('\n', '\r\n'), '\r\n', '\r\n'],
  ['a byte order mark', `\uFEFF${TABLE}`, '\n', '\n'],
  ['spaces after the last row', `${TABLE}  `, '\n', '\n'],
  ['a look-alike in a code fence', `\`\`\`\n${TABLE}\n\`\`\`\n\n${TABLE}`, '\n', '\n'],
  ['a second table', TABLE, `\n\n${TABLE.replace('Overall', 'Other')}\n`, '\n'],
])('with %s, the row goes under the last one and every other byte stays', (_, head, tail, newline) => {
  const { text, changed } = append(head + tail);
  expect({ text, changed }).toEqual({ text: head + newline + NEW_ROW + tail, changed: true });
  expect(append(text)).toEqual({ text, changed: false });
});

test('columns follow the order of the page, in any letter case', () => {
  const page = createTable('OVERALL', ['Theirs', 'ours', 'Date']);
  expect(append(page).text).toBe(`${page}| — | 91 | 2026-01-02 |\n`);
});

test('text and links cannot break out of their cell', () => {
  const row = { Date: 'x', Ours: 'a|b\n*c*\\', Theirs: { text: 'results', url: 'file:///a b(1)|c' } };
  expect(append(TABLE, row).text.split('\n').at(-1)).toBe(
    '| x | a\\|b \\*c\\*\\\\ | [results](file:///a%20b%281%29%7Cc) |',
  );
});

test.each([
  [TABLE, { Date: '2026-01-01', Ours: 91 }, /already has a different row for 2026-01-01/],
  [TABLE, { Date: 'x', Mine: 1 }, /no column "Mine". Its columns are: Date, Ours, Theirs/],
  [TABLE, { Date: 'x', Ours: 101 }, /score from 0 to 100/],
  [TABLE, { Date: 'x', Ours: Number.NaN }, /score from 0 to 100/],
  [TABLE, { Ours: 1 }, /needs a value in its key column/],
  [TABLE.replace('Overall', 'Totals'), { Date: 'x' }, /tables only under "Totals"/],
  [`${TABLE}\n\n${TABLE}`, { Date: 'x' }, /one on line 3 and another on line 9/],
])('a bad append is refused with its cause (%#)', (page, row, message) => {
  expect(() => append(page, row)).toThrow(message);
});

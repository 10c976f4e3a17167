import { expect, test } from 'vitest';
import { readTable } from './index.ts';
import { HEAD, pageOf } from './testing/pages.ts';

const read = (page, options = {}) => readTable(page, { table: 'Overall', ...options });

test.each([
  ['**91.50**', 91.5],
  ['-3', -3],
  ['—', null],
  ['', null],
  ['007', '007'],
  ['12345678901234567890', '12345678901234567890'],
  ['1,234', '1,234'],
  ['`a\\|b` &amp; c', 'a|b & c'],
  ['https://example.com/a', 'https://example.com/a'],
  ['*[r](https://example.com/a)*', { text: 'r', url: 'https://example.com/a' }],
  ['[r][Run 1]', { text: 'r', url: 'https://example.com/1' }],
])('the cell %j reads as %j', (cell, value) => {
  const page = `${HEAD}| a | ${cell} |\n\n[run 1]: https://example.com/1\n`;
  expect(read(page)).toEqual({ columns: ['Date', 'Ours'], rows: [{ Date: 'a', Ours: value }] });
});

test('keys stay text, with their dates in one spelling', () => {
  const { rows } = read(pageOf('25/03/2026', '03/04/2026', 'May 1, 2026', '1.10'));
  expect(rows.map((row) => row.Date)).toEqual(['2026-03-25', '2026-04-03', '2026-05-01', '1.10']);
});

test('an ambiguous date needs its order stated', () => {
  expect(() => read(pageOf('03/04/2026'))).toThrow(/line 5 is ambiguous.*day-first or month-first/);
  expect(read(pageOf('03/04/2026'), { dateOrder: 'month-first' }).rows[0].Date).toBe('2026-03-04');
});

test('short rows and cut-off rows are read too', () => {
  expect(read(`${HEAD}| a |\n\n| b | 1 |\n`).rows).toEqual([
    { Date: 'a', Ours: null },
    { Date: 'b', Ours: 1 },
  ]);
});

test('every link of a long table stays with its row', () => {
  const links = Array.from({ length: 600 }, (_, index) => ({ text: 'r', url: `/${index}` }));
  const page = HEAD + links.map(({ url }) => `| a | [r](${url}) |\n`).join('');
  expect(read(page).rows.map((row) => row.Ours)).toEqual(links);
});

test.each([
  [`${HEAD}| a | 1 | 2 |\n`, /Expected 2 cells on line 5, but found 3/],
  [pageOf('a').replace('Ours', 'Date'), /two columns named "Date"/],
])('a value is never dropped in silence (%#)', (page, message) => {
  expect(() => read(page)).toThrow(message);
});

import { expect, test } from 'vitest';
import { insertRow } from './ledger-order.ts';

const table = (heading, days, end) =>
  [
    `## ${heading}`,
    '',
    '| Date | Score |',
    '| --- | --- |',
    ...days.map((day) => `| 2026-03-0${day} | 1 |`),
  ].join(end);

test.each([
  [[1, 4, 5], 2, [1, 2, 4, 5]],
  [[2, 3, 4, 5], 1, [1, 2, 3, 4, 5]],
  [[2], 1, [1, 2]],
  [[1, 2], 3, [1, 2, 3]],
  [[5, 4, 1], 2, [5, 4, 2, 1]],
  [[5, 4, 3, 2], 1, [5, 4, 3, 2, 1]],
  [[1, 2, 3], 2, [1, 2, 3]],
])('the days %j take day %i in its place, and the other table is left alone', (before, day, after) => {
  const date = `2026-03-0${day}`;
  for (const end of ['\n', '\r\n']) {
    const page = (days) => [table('Other', after, end), table('Scores', days, end)].join(end + end) + end;
    const options = { table: 'Scores', key: 'Date', row: { Date: date, Score: 1 } };
    expect(insertRow(page(before), date, options)).toBe(page(after));
  }
});

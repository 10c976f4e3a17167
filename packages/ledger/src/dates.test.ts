import { expect, test } from 'vitest';
import { parseDate } from './dates.ts';

test.each([
  '2026-09-03',
  '2026‑09‑03',
  '2026/9/3',
  '2026.09.03',
  '20260903',
  '2026-Sep-03',
  '2026年9月3日',
  '3.9.2026',
  '03.09.26',
  '3 September 2026',
  '3rd of Sept. 2026',
  '03-SEP-26',
  'Sep 3, 2026',
  'Thursday, September 3rd 2026',
  '2026-09-03 (Thu)',
])('%s is the same day in either order', (text) => {
  expect([parseDate(text, 'day-first'), parseDate(text, 'month-first')]).toEqual([
    '2026-09-03',
    '2026-09-03',
  ]);
});

test.each(['03/09/2026', '3/9/26', '03-09-2026'])('%s depends on the order', (text) => {
  expect([parseDate(text, 'day-first'), parseDate(text, 'month-first')]).toEqual([
    '2026-09-03',
    '2026-03-09',
  ]);
});

test.each([
  '2026-02-30',
  '2026-13-01',
  '13/13/2026',
  'build 12 2026',
  'Ma 3 2026',
  '1.2.26',
  'Sep 3',
  '91',
  '',
])('"%s" is not a date', (text) => expect(parseDate(text, 'day-first')).toBeUndefined());

import { foldText } from './names.ts';

/** Whether 03/04/2026 is the 3rd of April or March the 4th. */
export type DateOrder = 'day-first' | 'month-first';

const DATE_ORDERS: readonly DateOrder[] = ['day-first', 'month-first'];

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const WEEKDAY =
  /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? |,? \(?(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\)?$/;

// `Date.parse` is no use here: it takes "build 12" for a date, guesses at 03/04, and depends on the time zone.
const SPELLINGS = [
  /^(?<year>\d{4})[-/.年] ?(?<month>\d\d?|[a-z]+)[-/.月] ?(?<day>\d\d?)[.日]?$/,
  /^(?<year>(?:19|20)\d\d)(?<month>\d\d)(?<day>\d\d)$/,
  /^(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4})$/,
  /^(?<day>\d\d)\.(?<month>\d\d)\.(?<year>\d\d)$/,
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[-/ ](?:of )?(?<month>[a-z]+)\.?,?[-/ ](?<year>\d{4}|\d\d)$/,
  /^(?<month>[a-z]+)\.?[- ](?<day>\d\d?)(?:st|nd|rd|th)?,?[- ](?<year>\d{4})$/,
  /^(?<first>\d\d?)\/(?<second>\d\d?)\/(?<year>\d{4}|\d\d)$/,
  /^(?<first>\d\d?)-(?<second>\d\d?)-(?<year>\d{4})$/,
];

/** The date as YYYY-MM-DD, or undefined if the text is not one. `order` counts only where both would do. */
export function parseDate(text: string, order: DateOrder): string | undefined {
  const dates = readBothWays(text);
  return dates[order] ?? dates['day-first'] ?? dates['month-first'];
}

/** The orders that a column of dates could be in: a single 25/03/2026 settles it for all the rest. */
export function possibleOrders(
  texts: readonly string[],
  stated: DateOrder | undefined,
): readonly DateOrder[] {
  if (stated) return [stated];
  const dates = texts.map(readBothWays).filter((date) => date['day-first'] ?? date['month-first']);
  const fitting = DATE_ORDERS.filter((order) => dates.every((date) => date[order]));
  return fitting.length > 0 ? fitting : DATE_ORDERS;
}

export function isAmbiguousDate(text: string): boolean {
  return parseDate(text, 'day-first') !== parseDate(text, 'month-first');
}

export function describeAmbiguousDate(text: string): string {
  const readings = DATE_ORDERS.map((order) => parseDate(text, order)).join(' or ');
  return `"${text}" could be ${readings}. Write it as YYYY-MM-DD, or set the date order (--date-order) to day-first or month-first.`;
}

function readBothWays(text: string): Partial<Record<DateOrder, string>> {
  const tidy = foldText(text)
    .replaceAll(/\p{Pd}/gu, '-')
    .replace(WEEKDAY, '');
  const parts = SPELLINGS.find((spelling) => spelling.test(tidy))?.exec(tidy)?.groups;
  if (!parts) return {};
  const { year = '', first = '', second = '', month, day } = parts;
  return {
    'day-first': toIsoDate(year, month ?? second, day ?? first),
    'month-first': toIsoDate(year, month ?? first, day ?? second),
  };
}

function toIsoDate(year: string, month: string, day: string): string | undefined {
  const monthIndex = /\d/.test(month)
    ? Number(month) - 1
    : MONTHS.findIndex((name) => month.length >= 3 && name.startsWith(month));
  const date = new Date(Date.UTC(Number(year.padStart(4, '20')), monthIndex, Number(day)));
  const exists = date.getUTCMonth() === monthIndex && date.getUTCDate() === Number(day);
  return exists ? date.toISOString().slice(0, 10) : undefined;
}

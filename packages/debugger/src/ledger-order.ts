import { appendRow, readTable, type AppendOptions } from '@vibegate/ledger';

/** `appendRow` adds at an end of the table. A night that is debugged after a later one is moved to its date's place. */
export function insertRow(page: string, date: string, options: AppendOptions): string {
  const { text, changed } = appendRow(page, options);
  const keys = changed ? readKeys(text, options) : [];
  const from = keys.indexOf(date);
  const others = keys.filter((_, index) => index !== from);
  const to = findPlace(others, date);
  if (from === -1 || to === undefined || to === from) return text;

  // The other table may have a line just like this row's, so each is tried until the table reads as it should.
  const wanted = others.toSpliced(to, 0, date).join('\n');
  const lines = text.split(/\r\n|\r|\n/);
  const breaks = text.match(/\r\n|\r|\n/g) ?? [];
  for (const [index, line] of lines.entries()) {
    if (!line.includes(date)) continue;
    const moved = lines.toSpliced(index, 1).toSpliced(index + to - from, 0, line);
    const candidate = moved.map((each, at) => each + (breaks[at] ?? '')).join('');
    if (readKeys(candidate, options).join('\n') === wanted) return candidate;
  }
  return text;
}

/** Undefined where the end that `appendRow` chose is as good as any: for the newest night, or in a table with no order. */
function findPlace(keys: readonly string[], date: string): number | undefined {
  const dates = keys.filter(isDate);
  const trend = dates
    .slice(1)
    .reduce((sum, each, index) => sum + Math.sign(each.localeCompare(dates[index] ?? '', 'en')), 0);
  const isLater = (key: string): boolean => isDate(key) && key > date;
  if (trend === 0 || !keys.some(isLater)) return undefined;
  return trend > 0 ? keys.findIndex(isLater) : keys.findLastIndex(isLater) + 1;
}

function isDate(key: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(key);
}

/** None for a table that takes rows but cannot be read for certain, say for a date such as 1/2/2026. */
function readKeys(text: string, options: AppendOptions): string[] {
  const fold = (name = ''): string => name.trim().toLowerCase();
  try {
    const { columns, rows } = readTable(text, options);
    const column = columns.find((name) => fold(name) === fold(options.key)) ?? '';
    return rows.map(({ [column]: cell }) => String(typeof cell === 'object' ? cell?.text : cell));
  } catch {
    return [];
  }
}

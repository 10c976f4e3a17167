import { DEFAULT_KEY, findColumn, readColumn } from './columns.ts';
import { possibleOrders, sortableDate, startsWithDate, type DateOrder } from './dates.ts';
import type { Page, Table } from './parse-page.ts';

export type RowOrder = 'oldest-first' | 'newest-first';

/** Goes by most of the steps from row to row, so that one night added late does not turn a table around. */
export function detectRowOrder(
  page: Page,
  table: Table,
  { keyIndex, dateOrder }: { readonly keyIndex: number; readonly dateOrder: DateOrder | undefined },
): RowOrder {
  const texts = readDateColumn(page, table, keyIndex);
  const isFalling = possibleOrders(texts, dateOrder).every(
    (order) => trend(texts.flatMap((text) => sortableDate(text, order) ?? [])) < 0,
  );
  return isFalling ? 'newest-first' : 'oldest-first';
}

function readDateColumn(page: Page, table: Table, keyIndex: number): string[] {
  for (const index of new Set([keyIndex, findColumn(table, DEFAULT_KEY), ...table.columns.keys()])) {
    const texts = readColumn(page, table, index);
    if (texts.filter(startsWithDate).length > texts.length / 2) return texts;
  }
  return [];
}

function trend(dates: readonly string[]): number {
  return dates.reduce((sum, date, index) => {
    const previous = dates[index - 1] ?? date;
    return sum + Number(date > previous) - Number(date < previous);
  }, 0);
}

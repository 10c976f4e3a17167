import { DEFAULT_KEY, findColumn, readColumn } from './columns.ts';
import type { DateOrder } from './dates.ts';
import { splitCells } from './line-syntax.ts';
import { readMoments, showsDate } from './moments.ts';
import type { NewRow } from './new-row.ts';
import type { Page, Table } from './parse-page.ts';
import { trendOf } from './trend.ts';

export type RowOrder = 'oldest-first' | 'newest-first';

interface OrderOptions {
  readonly rowOrder?: RowOrder;
  readonly dateOrder?: DateOrder;
}

/**
 * The dates are the page's only record of its order. So a late row that would make the table read the other way
 * round, and misplace every row after it, goes at the old end.
 */
export function goesOnTop(
  page: Page,
  table: Table,
  row: NewRow,
  { rowOrder, dateOrder }: OrderOptions,
): boolean {
  if (rowOrder) return rowOrder === 'newest-first';
  const column = findDateColumn(page, table, row.keyIndex);
  if (column === undefined) return false;
  const texts = readColumn(page, table, column);
  const added = page.readCells(splitCells(row.markdown))[column]?.text ?? '';

  const below = readMoments([...texts, added], dateOrder);
  if (isFalling(below.map((moments) => moments.slice(0, -1)))) {
    return isFalling(readMoments([added, ...texts], dateOrder)) || !isFalling(below);
  }
  return isFalling(below) && !isFalling(readMoments([added, ...texts], dateOrder));
}

function isFalling(readings: readonly (readonly (string | undefined)[])[]): boolean {
  return readings.every((moments) => trendOf(moments.filter((moment) => moment !== undefined)) < 0);
}

function findDateColumn(page: Page, table: Table, keyIndex: number): number | undefined {
  const named = findColumn(table, DEFAULT_KEY);
  return [...new Set([keyIndex, named, ...table.columns.keys()])].find((index) => {
    const texts = readColumn(page, table, index);
    const dates =
      index === named ? readMoments(texts, 'day-first').flat().filter(Boolean) : texts.filter(showsDate);
    return dates.length > texts.length / 2;
  });
}

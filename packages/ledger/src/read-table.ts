import { toCell, type Cell } from './cell.ts';
import { DEFAULT_KEY, findColumn, readColumn, requireColumn } from './columns.ts';
import { describeAmbiguousDate, parseDate, possibleOrders, type DateOrder } from './dates.ts';
import { findTable } from './find-table.ts';
import { parsePage, type Page, type Table } from './parse-page.ts';

export interface ReadOptions {
  /** The heading that the table stands under. */
  readonly table: string;
  /** The column that identifies a row. Its dates come back as YYYY-MM-DD. Defaults to `Date`, if there is one. */
  readonly key?: string;
  /** By default, the order that the table's dates show. */
  readonly dateOrder?: DateOrder;
}

export interface ReadResult {
  readonly columns: readonly string[];
  /** In the order of the page, with any that a blank line has cut off. */
  readonly rows: readonly Readonly<Record<string, Cell>>[];
}

/** The rows of the table under a heading, as the kinds of value that `appendRow` takes. */
export function readTable(text: string, { table: heading, key, dateOrder }: ReadOptions): ReadResult {
  const page = parsePage(text);
  const table = findTable(page, heading);
  assertEveryCellHasAName(table);
  const keyIndex = key === undefined ? findColumn(table, DEFAULT_KEY) : requireColumn(table, key);
  const keys = readKeys(page, table, keyIndex, dateOrder);

  const columns = table.columns.map((name, index) => ({
    name,
    values: page.readCells(table.rows.map(({ cells }) => cells[index] ?? '')).map((cell, row) => {
      const value = toCell(cell);
      if (index !== keyIndex || value === null) return value;
      // A key stays text, so that the versions 1.1 and 1.10 remain two rows.
      const keyText = keys[row] ?? cell.text;
      return cell.url === undefined ? keyText : { text: keyText, url: cell.url };
    }),
  }));
  const rows = table.rows.map((_, row) =>
    Object.fromEntries(columns.map(({ name, values }) => [name, values[row] ?? null])),
  );
  return { columns: table.columns, rows };
}

function readKeys(page: Page, table: Table, keyIndex: number, dateOrder: DateOrder | undefined): string[] {
  const keys = readColumn(page, table, keyIndex);
  const orders = possibleOrders(keys, dateOrder);
  return keys.map((key, row) => {
    const [reading = key, other = reading] = orders.map((order) => parseDate(key, order));
    if (reading === other) return reading;
    throw new Error(`The date on line ${table.rows[row]?.line} is ambiguous: ${describeAmbiguousDate(key)}`);
  });
}

function assertEveryCellHasAName({ heading, line, columns, rows }: Table): void {
  const repeated = columns.find((name, index) => columns.indexOf(name) !== index);
  if (repeated !== undefined) {
    throw new Error(
      `The table "${heading}" has two columns named "${repeated}", on line ${line}. Give each its own name.`,
    );
  }
  const long = rows.find(({ cells }) => cells.slice(columns.length).some((cell) => cell !== ''));
  if (long) {
    throw new Error(
      `Expected ${columns.length} cells on line ${long.line}, but found ${long.cells.length}. Remove the extra ones, or write a pipe in text as \\|.`,
    );
  }
}

import { formatRow, type Cell } from './cell.ts';
import { DEFAULT_KEY, requireColumn } from './columns.ts';
import { splitCells } from './line-syntax.ts';
import type { Page, Table } from './parse-page.ts';

export interface NewRow {
  /** In the order of the table's columns. */
  readonly values: readonly Cell[];
  readonly markdown: string;
  readonly keyIndex: number;
  readonly key: string;
}

interface RowOptions {
  readonly row: Readonly<Record<string, Cell>>;
  readonly key?: string;
  readonly unbounded?: readonly string[];
}

/** Fits a row to the table's columns, and throws if it does not belong there. */
export function prepareRow(
  page: Page,
  table: Table,
  { row, key = DEFAULT_KEY, unbounded = [] }: RowOptions,
): NewRow {
  const values: Cell[] = table.columns.map(() => null);
  for (const [name, cell] of Object.entries(row)) values[requireColumn(table, name)] = cell;
  const keyIndex = requireColumn(table, key, 'Name the one that identifies a row as the key (--key).');
  checkNumbers(table, values, unbounded);

  if (values[keyIndex] === null || values[keyIndex] === '') {
    throw new Error(`The row for the table "${table.heading}" needs a value in its key column, "${key}".`);
  }
  const markdown = formatRow(values);
  const keyText = page.readCells(splitCells(markdown))[keyIndex]?.text ?? '';
  return { values, markdown, keyIndex, key: keyText };
}

function checkNumbers(table: Table, values: readonly Cell[], unbounded: readonly string[]): void {
  const unboundedIndexes = unbounded.map((name) => requireColumn(table, name));
  for (const [index, value] of values.entries()) {
    if (typeof value === 'string' || typeof value === 'object') continue;
    const isScore = !unboundedIndexes.includes(index);
    if (isScore ? value >= 0 && value <= 100 : Number.isFinite(value)) continue;
    const advice = Number.isFinite(value)
      ? 'If it holds no scores, name it as unbounded (--unbounded).'
      : 'Use null for a missing value.';
    throw new Error(
      `Expected ${isScore ? 'a score from 0 to 100' : 'a finite number'}, but got ${value}. The column is "${table.columns[index]}", in the table "${table.heading}". ${advice}`,
    );
  }
}

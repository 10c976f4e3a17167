import { isDeepStrictEqual } from 'node:util';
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

const INVISIBLE = /^[\s\p{Cc}\p{Cf}]*$/u;

/** Fits a row to the table's columns, and throws if it does not belong there. */
export function prepareRow(
  page: Page,
  table: Table,
  { row, key = DEFAULT_KEY, unbounded = [] }: RowOptions,
): NewRow {
  const values = arrangeValues(table, row);
  const keyIndex = requireColumn(table, key, 'Name the one that identifies a row as the key (--key).');
  // A number that identifies a row is no score.
  checkNumbers(table, values, [key, ...unbounded]);

  const markdown = formatRow(values);
  const keyText = page.readCells(splitCells(markdown))[keyIndex]?.text ?? '';
  if (values[keyIndex] === null || INVISIBLE.test(keyText)) {
    throw new Error(`The row for the table "${table.heading}" needs a value in its key column, "${key}".`);
  }
  return { values, markdown, keyIndex, key: keyText };
}

function arrangeValues(table: Table, row: RowOptions['row']): Cell[] {
  const values: Cell[] = table.columns.map(() => null);
  const names = new Map<number, string>();
  for (const [name, cell] of Object.entries(row)) {
    const index = requireColumn(table, name);
    if (names.has(index) && !isDeepStrictEqual(values[index], cell)) {
      throw new Error(
        `Expected one value for the column "${table.columns[index]}", but the row has both "${names.get(index)}" and "${name}". Remove one of them.`,
      );
    }
    names.set(index, name);
    values[index] = cell;
  }
  return values;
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

import { isDeepStrictEqual } from 'node:util';
import { formatRow, type Cell } from './cell.ts';
import { findTable, isSameName } from './find-table.ts';

export interface AppendOptions {
  /** The heading that the table stands under. */
  readonly table: string;
  /** Values by column name. A column of the page that is left out gets `—`. */
  readonly row: Readonly<Record<string, Cell>>;
  /** The column that identifies a row. Defaults to `Date`. */
  readonly key?: string;
}

export interface AppendResult {
  readonly text: string;
  /** False when the page already held this very row. */
  readonly changed: boolean;
}

/** Splices the row into the page's own text, because printing the syntax tree would re-pad every row. */
export function appendRow(page: string, { table, row, key = 'Date' }: AppendOptions): AppendResult {
  const before = findTable(page, table);
  const columnIndex = (name: string): number => {
    const index = before.columns.findIndex((column) => isSameName(column, name));
    if (index !== -1) return index;
    throw new Error(
      `The table "${table}" has no column "${name}". Its columns are: ${before.columns.join(', ')}.`,
    );
  };

  const cells: Cell[] = before.columns.map(() => null);
  for (const [name, cell] of Object.entries(row)) cells[columnIndex(name)] = cell;
  const keyIndex = columnIndex(key);
  if (cells[keyIndex] === null || cells[keyIndex] === '') {
    throw new Error(`The row for the table "${table}" needs a value in its key column, "${key}".`);
  }

  const newline = /\r\n|\n|\r/.exec(page)?.[0] ?? '\n';
  const text = page.slice(0, before.end) + newline + formatRow(cells) + page.slice(before.end);
  const { rows } = findTable(text, table);
  const added = rows.at(-1);
  if (added?.length !== cells.length || !isDeepStrictEqual(rows.slice(0, -1), before.rows)) {
    throw new Error(
      `A new row would not read back as the last row of the table "${table}". Check the table's layout.`,
    );
  }

  const keyText = added[keyIndex]?.text;
  const existing = before.rows.find((other) => other[keyIndex]?.text === keyText);
  if (!existing) return { text, changed: true };
  if (isDeepStrictEqual(existing, added)) return { text: page, changed: false };
  throw new Error(
    `The table "${table}" already has a different row for ${keyText}. Existing rows are never changed: remove that row if it is wrong.`,
  );
}

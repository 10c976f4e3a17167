import { toCell } from './cell.ts';
import { findColumn, readColumn } from './columns.ts';
import { describeAmbiguousDate, isAmbiguousDate, type DateOrder } from './dates.ts';
import { findRepeats } from './keys.ts';
import { looksLikeDelimiter, splitCells, startsWithPipe } from './line-syntax.ts';
import { lineRange, textAt } from './lines.ts';
import { cutOffLinesOf, lastLineOf, type Page, type Table } from './parse-page.ts';

export interface Problem {
  readonly kind: 'cut-off-row' | 'stray-row' | 'ragged-row' | 'repeated-key' | 'ambiguous-date';
  /** The table's heading, or null if it has none. */
  readonly table: string | null;
  readonly line: number;
  readonly message: string;
}

type Fault = Omit<Problem, 'table'>;

/** A table that lacks the column `key` is not checked for repeats. */
export function findProblems(
  page: Page,
  table: Table,
  key: string,
  dateOrder: DateOrder | undefined,
): Problem[] {
  return [
    ...cutOffRows(table),
    ...strayRows(page, table),
    ...raggedRows(table),
    ...repeatedKeys(page, table, key, dateOrder),
  ]
    .map(({ kind, line, message }) => ({ kind, table: table.heading, line, message }))
    .toSorted((left, right) => left.line - right.line);
}

function cutOffRows(table: Table): Fault[] {
  return cutOffLinesOf(table).map((line) => ({
    kind: 'cut-off-row',
    line,
    message: 'A blank line cuts this row off from its table.',
  }));
}

/** Rows further down the section, with text or a comment in between. Only a person can say where that belongs. */
function strayRows({ blocks, lines }: Page, table: Table): Fault[] {
  const below = blocks.filter(({ lastLine }) => lastLine > lastLineOf(table));
  const end = below.findIndex(({ node }) => node.type === 'heading' || node.type === 'table');
  return below
    .slice(0, end === -1 ? undefined : end)
    .filter(({ node }) => node.type === 'paragraph')
    .map(({ firstLine, lastLine }) => lineRange(Math.max(firstLine, lastLineOf(table) + 1), lastLine))
    .filter((paragraph) => !paragraph.some((line) => looksLikeDelimiter(textAt(lines, line))))
    .flat()
    .filter((line) => {
      const text = textAt(lines, line);
      return startsWithPipe(text) && splitCells(text).length === table.columns.length;
    })
    .map((line) => ({
      kind: 'stray-row',
      line,
      message: 'Other text stands between this row and its table. Move the row or the text.',
    }));
}

function raggedRows({ columns, rows }: Table): Fault[] {
  return rows
    .filter(({ cells }) => cells.length !== columns.length)
    .map(({ line, cells }) => ({
      kind: 'ragged-row',
      line,
      message: `Expected ${columns.length} cells, but found ${cells.length}. ${adviseOnWidth(cells.length, columns.length)}`,
    }));
}

function adviseOnWidth(found: number, expected: number): string {
  if (found > expected) return 'Remove the extra ones, or write a pipe in text as \\|.';
  return found === 1 ? 'If this is not a row, put a blank line above it.' : 'Write — for a missing value.';
}

function repeatedKeys(page: Page, table: Table, column: string, dateOrder: DateOrder | undefined): Fault[] {
  const keyIndex = findColumn(table, column);
  if (keyIndex === -1) return [];
  const keys = readColumn(page, table, keyIndex);
  const repeats = findRepeats(keys, dateOrder);
  return table.rows.flatMap(({ line }, index): Fault | [] => {
    const [key = '', repeat] = [keys[index], repeats[index]];
    if (!repeat || toCell({ text: key, url: undefined }) === null) return [];
    const firstLine = table.rows[repeat.index]?.line;
    if (repeat.isCertain) {
      const message = `The ${table.columns[keyIndex]} ${key} is also on line ${firstLine}. Remove one of the rows, or name another key column (--key).`;
      return { kind: 'repeated-key', line, message };
    }
    const date = isAmbiguousDate(key) ? key : (keys[repeat.index] ?? '');
    const message = `This row may have the same date as line ${firstLine}: ${describeAmbiguousDate(date)}`;
    return { kind: 'ambiguous-date', line, message };
  });
}

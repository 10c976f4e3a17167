import { describeBrokenTable } from './broken-tables.ts';
import { isMissing } from './cell.ts';
import { findColumn, readColumn } from './columns.ts';
import { describeAmbiguousDate, isAmbiguousDate, type DateOrder } from './dates.ts';
import { findRepeats } from './keys.ts';
import { findLooseRuns } from './loose-lines.ts';
import { cutOffLinesOf, headingAbove, type Page, type Table } from './parse-page.ts';
import { findStrayLines } from './stray-rows.ts';

export interface Problem {
  readonly kind:
    | 'cut-off-row'
    | 'stray-row'
    | 'broken-table'
    | 'ragged-row'
    | 'repeated-key'
    | 'ambiguous-date';
  /** The table's heading, or null if it has none. */
  readonly table: string | null;
  readonly line: number;
  readonly message: string;
}

type Fault = Omit<Problem, 'table'>;

interface Scope {
  /** If given, broken tables are looked for only beside `tables`. */
  readonly table?: string;
  /** A table that lacks this column is not checked for repeats. */
  readonly key: string;
  readonly dateOrder?: DateOrder;
}

export function findProblems(page: Page, tables: readonly Table[], scope: Scope): Problem[] {
  const runs = findLooseRuns(page);
  const inTables = tables.flatMap((table) =>
    [
      ...cutOffRows(table),
      ...findStrayLines(page, table, runs).map(strayRow),
      ...raggedRows(table),
      ...repeatedKeys(page, table, scope.key, scope.dateOrder),
    ].map(({ kind, line, message }) => ({ kind, table: table.heading, line, message })),
  );

  const reported = new Set(inTables.map(({ line }) => line));
  const sections = new Set(tables.map(({ line }) => headingAbove(page, line)));
  const broken = runs.flatMap((run): Problem | [] => {
    const [line = 0, message] = [run[0]?.line, describeBrokenTable(run)];
    if (message === undefined || reported.has(line)) return [];
    const heading = headingAbove(page, line);
    if (scope.table !== undefined && !sections.has(heading)) return [];
    return { kind: 'broken-table', table: heading?.text ?? null, line, message };
  });
  return [...inTables, ...broken].toSorted((left, right) => left.line - right.line);
}

function cutOffRows(table: Table): Fault[] {
  return cutOffLinesOf(table).map((line) => ({
    kind: 'cut-off-row',
    line,
    message: 'A blank line cuts this row off from its table.',
  }));
}

function strayRow(line: number): Fault {
  return {
    kind: 'stray-row',
    line,
    message:
      'This looks like a row of the table above, but cannot be rejoined safely. Move it into the table.',
  };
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
    if (!repeat || isMissing(key)) return [];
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

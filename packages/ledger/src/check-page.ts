import { DEFAULT_KEY, findColumn } from './columns.ts';
import type { DateOrder } from './dates.ts';
import { findProblems, type Problem } from './find-problems.ts';
import { findTable } from './find-table.ts';
import { cutOffLinesOf, parsePage, type Page, type Table } from './parse-page.ts';
import { rewriteTables } from './rewrite-tables.ts';

export interface CheckOptions {
  /** Check only the table under this heading. */
  readonly table?: string;
  /** The column that must not repeat, in the tables that have it. Defaults to `Date`. */
  readonly key?: string;
  /** Rejoin the rows that a blank line has cut off. */
  readonly fix?: boolean;
  /** By default, the order that each table's dates show. */
  readonly dateOrder?: DateOrder;
}

export interface CheckResult {
  /** The page, after any fix. */
  readonly text: string;
  readonly changed: boolean;
  /** What was checked. `key` is null for a table that lacks the key column. */
  readonly tables: readonly {
    readonly heading: string | null;
    readonly rows: number;
    readonly key: string | null;
  }[];
  /** What is still wrong, by its line in `text`. */
  readonly problems: readonly Problem[];
  /** What was put right, by the line it was on before. */
  readonly fixed: readonly Problem[];
}

/** Finds misplaced and ragged rows, broken tables and repeated keys. Throws if there is no table to check. */
export function checkPage(text: string, options: CheckOptions = {}): CheckResult {
  const { key = DEFAULT_KEY } = options;
  const page = parsePage(text);
  const tables = selectTables(page, options);
  const problems = findProblems(page, tables, { ...options, key });

  const broken = tables.filter((table) => cutOffLinesOf(table).length > 0);
  if (options.fix && broken.length > 0) {
    const edits = broken.map((table) => ({ table, rows: table.rows }));
    const after = checkPage(rewriteTables(page, edits), { ...options, fix: false });
    return { ...after, changed: true, fixed: problems.filter(({ kind }) => kind === 'cut-off-row') };
  }

  const summaries = tables.map((table) => ({
    heading: table.heading,
    rows: table.rows.length,
    key: table.columns[findColumn(table, key)] ?? null,
  }));
  return { text, changed: false, tables: summaries, problems, fixed: [] };
}

function selectTables(page: Page, { table: heading, key }: CheckOptions): readonly Table[] {
  const tables = heading === undefined ? page.tables : [findTable(page, heading)];
  if (tables.length === 0) {
    throw new Error(
      'Expected a Markdown table, but the page has none. A table needs a | --- | row directly under its header, with as many cells.',
    );
  }
  if (key !== undefined && tables.every((table) => findColumn(table, key) === -1)) {
    const known = new Set(tables.flatMap(({ columns }) => columns));
    throw new Error(`No table has the key column "${key}". The columns are: ${[...known].join(', ')}.`);
  }
  return tables;
}

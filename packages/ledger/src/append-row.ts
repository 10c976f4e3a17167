import type { Cell } from './cell.ts';
import type { DateOrder } from './dates.ts';
import { describeConflict, findNamesakes, isSameRow } from './existing-rows.ts';
import { findTable, findTables } from './find-table.ts';
import { textAt } from './lines.ts';
import { findLooseRuns } from './loose-lines.ts';
import { prepareRow } from './new-row.ts';
import { cutOffLinesOf, parsePage, type Page, type Row, type Table } from './parse-page.ts';
import { rewriteTables } from './rewrite-tables.ts';
import { goesOnTop, type RowOrder } from './row-order.ts';
import { startTable } from './start-table.ts';
import { findStrayLines } from './stray-rows.ts';

export interface AppendOptions {
  /** The heading that the table stands under. */
  readonly table: string;
  /** Values by column name. A column of the page that is left out gets `—`. */
  readonly row: Readonly<Record<string, Cell>>;
  /** The column that identifies a row. Defaults to `Date`. */
  readonly key?: string;
  /** Overwrite a different row under the same key, instead of throwing. */
  readonly replace?: boolean;
  /** If the page lacks the table, start it with the row's columns, and add the heading if need be. */
  readonly create?: boolean;
  /** The columns of counts or costs. A number in any other but the key is a score from 0 to 100. */
  readonly unbounded?: readonly string[];
  /** By default, the order that the table's dates show, or else oldest first. */
  readonly rowOrder?: RowOrder;
  /** By default, the order that the table's dates show. */
  readonly dateOrder?: DateOrder;
}

export interface AppendResult {
  readonly text: string;
  /** False when the page already held this very row. */
  readonly changed: boolean;
  /** Present if a row was overwritten: that row's Markdown. */
  readonly replaced?: string;
  /** Present if rows cut off by a blank line were rejoined: the lines they were on. */
  readonly rejoined?: readonly number[];
}

/** Adds a row to the table under a heading, unless it is there already. */
export function appendRow(text: string, options: AppendOptions): AppendResult {
  const page = openPage(text, options);
  const table = findTable(page, options.table);
  const row = prepareRow(page, table, options);
  const namesakes = findNamesakes(page, table, row, options.dateOrder);
  const twin = namesakes.find((other) => isSameRow(page, other, row));
  if (twin && !twin.isCutOff) return { text, changed: false };
  assertNoStrayRows(page, table);

  const outdated = twin ? undefined : namesakes[0];
  if (outdated && (!options.replace || namesakes.length > 1)) {
    throw new Error(describeConflict(page, table, row, namesakes));
  }

  let rows: readonly (Row | string)[] = table.rows;
  if (outdated) rows = rows.map((other) => (other === outdated ? row.markdown : other));
  else if (!twin) {
    rows = goesOnTop(page, table, row, options) ? [row.markdown, ...rows] : [...rows, row.markdown];
  }

  const rejoined = cutOffLinesOf(table);
  return {
    text: rewriteTables(page, [{ table, rows }]),
    changed: true,
    ...(outdated && { replaced: textAt(page.lines, outdated.line) }),
    ...(rejoined.length > 0 && { rejoined }),
  };
}

function openPage(text: string, { table, row, create }: AppendOptions): Page {
  const page = parsePage(text);
  if (!create || findTables(page, table).length > 0) return page;
  return parsePage(startTable(page, table, Object.keys(row)));
}

/** The new row would land above them, and might repeat one of their keys. */
function assertNoStrayRows(page: Page, table: Table): void {
  const [line] = findStrayLines(page, table, findLooseRuns(page));
  if (line === undefined) return;
  throw new Error(
    `The table "${table.heading}" seems to go on at line ${line}, apart from its other rows:\n  ${textAt(page.lines, line).trim()}\nMove such rows into the table, or under another heading. vibegate ledger check lists them all.`,
  );
}

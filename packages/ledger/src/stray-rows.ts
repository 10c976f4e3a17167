import { splitCells, startsWithPipe } from './line-syntax.ts';
import { textAt } from './lines.ts';
import type { LooseLine } from './loose-lines.ts';
import { headingAbove, lastLineOf, type Page, type Table } from './parse-page.ts';
import type { RowLikeness } from './row-likeness.ts';

/** The lines of rows further down the section that cannot be rejoined: only a person can say what belongs where. */
export function findStrayLines(page: Page, table: Table, runs: readonly (readonly LooseLine[])[]): number[] {
  const start = lastLineOf(table);
  const nextTable = page.tables.find(({ line }) => line > start);
  // A row with a rule directly below it is parsed as a heading.
  const nextHeading = page.headings.find(
    ({ line }) => line > start && !startsWithPipe(textAt(page.lines, line)),
  );
  const end = Math.min(nextTable?.line ?? Infinity, nextHeading?.line ?? Infinity);
  const strays = runs
    .filter(([first]) => first && first.line > start && first.line < end)
    .flatMap((run) => straysOf(run, table.likeness))
    .map(({ line }) => line);
  return nextTable && isHeadedByRow(page, nextTable, table) ? [...strays, nextTable.line] : strays;
}

function straysOf(
  run: readonly LooseLine[],
  { width, resembles, differs, repeatsHeader }: RowLikeness,
): LooseLine[] {
  const [first, second] = run;
  if (!first) return [];
  const isOurs = repeatsHeader(first.cells) || resembles(first.cells);
  if (second?.isDelimiter && !(first.isTopLevel && isOurs)) return [];

  const mayBeAnotherTable = !isOurs && second !== undefined && differs(first.cells);
  return run.filter(({ cells, hasOuterPipe, isDelimiter, isTopLevel }) => {
    if (isDelimiter || repeatsHeader(cells)) return false;
    if (!hasOuterPipe) return isTopLevel && cells.length === width && resembles(cells);
    if (cells.length !== width) return isOurs && cells.length > 1 && resembles(cells);
    return !mayBeAnotherTable || resembles(cells);
  });
}

/** A formatter turns a stray row and a row of dashes into a table of their own. */
function isHeadedByRow(page: Page, next: Table, { line, likeness }: Table): boolean {
  const cells = splitCells(textAt(page.lines, next.line));
  const isSameSection = headingAbove(page, next.line) === headingAbove(page, line);
  return isSameSection && cells.length === likeness.width && likeness.resembles(cells);
}

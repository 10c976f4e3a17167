import { toCell } from './cell.ts';
import { readColumn } from './columns.ts';
import { describeAmbiguousDate, isAmbiguousDate, type DateOrder } from './dates.ts';
import { findKey } from './keys.ts';
import { splitCells } from './line-syntax.ts';
import { textAt } from './lines.ts';
import type { NewRow } from './new-row.ts';
import type { Page, Row, Table } from './parse-page.ts';
import { EMPTY_CELL } from './read-cells.ts';

/** The rows that have the new row's key. */
export function findNamesakes(
  page: Page,
  table: Table,
  row: NewRow,
  dateOrder: DateOrder | undefined,
): Row[] {
  const keys = readColumn(page, table, row.keyIndex);
  const matches = findKey(keys, row.key, dateOrder);
  const certain = matches.flatMap(({ index, isCertain }) => (isCertain && table.rows[index]) || []);
  const [doubtful] = matches;
  if (certain.length > 0 || !doubtful) return certain;

  const date = isAmbiguousDate(row.key) ? row.key : (keys[doubtful.index] ?? '');
  throw new Error(
    `The row on line ${table.rows[doubtful.index]?.line} may already be the one for ${row.key}: ${describeAmbiguousDate(date)}`,
  );
}

/** Goes by what the cells say, so a row that a person has padded, made bold or respelled is still the same. */
export function isSameRow(
  { readCells }: Page,
  existing: Row,
  { values, markdown, keyIndex }: NewRow,
): boolean {
  const found = readCells(existing.cells);
  const wanted = readCells(splitCells(markdown));
  return Array.from({ length: Math.max(found.length, wanted.length) }).every((_, index) => {
    const [left, right] = [found[index] ?? EMPTY_CELL, wanted[index] ?? EMPTY_CELL];
    const linksAgree = left.url === right.url || (left.url ?? left.text) === (right.url ?? right.text);
    return linksAgree && (index === keyIndex || left.text === right.text || toCell(left) === values[index]);
  });
}

export function describeConflict(page: Page, table: Table, row: NewRow, namesakes: readonly Row[]): string {
  return [
    `The table "${table.heading}" already has a different row for ${row.key}.`,
    ...namesakes.map(({ line }) => `  line ${line}: ${textAt(page.lines, line).trim()}`),
    `  new row: ${row.markdown}`,
    namesakes.length > 1
      ? 'It is not clear which one to replace. Remove all but one of them.'
      : 'If the old row is wrong, remove it or replace it (vibegate ledger append --replace).',
  ].join('\n');
}

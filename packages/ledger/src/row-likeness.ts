import { isMissing } from './cell.ts';
import { splitCells } from './line-syntax.ts';
import { lineRange, textAt, type Line } from './lines.ts';
import { showsDate } from './moments.ts';
import { isSameName } from './names.ts';

/** Tests of a line outside a table, by its cells, against what the table holds. */
export interface RowLikeness {
  readonly width: number;
  /** It has a date where the table does or, in a table with no dates, a number. */
  readonly resembles: (cells: readonly string[]) => boolean;
  /** It has only words where the table has dates and numbers, as a header would. */
  readonly differs: (cells: readonly string[]) => boolean;
  readonly repeatsHeader: (cells: readonly string[]) => boolean;
}

// More than the last row, which may be a total or a night with no scores.
const SAMPLED_ROWS = 10;

export function createRowLikeness(lines: readonly Line[], firstLine: number, lastLine: number): RowLikeness {
  const header = splitCells(textAt(lines, firstLine)).map(stripMarkup);
  const sample = lineRange(Math.max(firstLine + 2, lastLine - SAMPLED_ROWS + 1), lastLine).map((line) =>
    splitCells(textAt(lines, line)),
  );
  const columnsOf = (isKind: (cell: string) => boolean): number[] =>
    [...header.keys()].filter((index) => {
      const values = sample.map((cells) => cells[index] ?? '').filter((cell) => !isMissing(cell));
      return values.length > 0 && values.filter(isKind).length >= values.length / 2;
    });
  const [dated, numeric] = [columnsOf(isDated), columnsOf(isNumber)];
  // An empty table does not show which columns hold figures, but one with a date column has some.
  const isEmptyLedger = sample.length === 0 && header.some((name) => isSameName(name, 'Date'));
  const figures = isEmptyLedger ? [...header.keys()] : [...dated, ...columnsOf(isFigure)];

  return {
    width: header.length,
    resembles: (cells) =>
      dated.length > 0
        ? pick(cells, dated).some(isDated)
        : cells.some(isDated) || pick(cells, numeric).some(isNumber),
    differs: (cells) => {
      const values = pick(cells, figures).filter((cell) => !isMissing(cell));
      return values.length > 0 && !values.some((cell) => isFigure(cell) || isDated(cell));
    },
    repeatsHeader: (cells) =>
      cells.length === header.length &&
      cells.every((cell, index) => isSameName(stripMarkup(cell), header[index] ?? '')),
  };
}

function pick(cells: readonly string[], indexes: readonly number[]): string[] {
  return indexes.map((index) => cells[index] ?? '');
}

function isDated(cell: string): boolean {
  return showsDate(stripMarkup(cell));
}

function isNumber(cell: string): boolean {
  return /^-?\d[\d.,]*$/.test(cell);
}

/** A number with any sign or unit, such as $5 or 91%. */
function isFigure(cell: string): boolean {
  return /^\P{L}*\d/u.test(cell);
}

function stripMarkup(cell: string): string {
  return cell.replaceAll(/[*_`[]|\].*/g, '');
}

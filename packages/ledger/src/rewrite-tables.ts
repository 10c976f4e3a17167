import { isDeepStrictEqual } from 'node:util';
import { isHashHeading, isUnderlinedHeading, splitCells } from './line-syntax.ts';
import { isBlank, joinLines, textAt, type Line } from './lines.ts';
import { cutOffLinesOf, lastLineOf, parsePage, type Page, type Row, type Table } from './parse-page.ts';

export interface TableEdit {
  readonly table: Table;
  /** What the table is to hold, with no gaps: rows of the page, and new rows as Markdown. */
  readonly rows: readonly (Row | string)[];
}

/**
 * Splices the page's own lines, because printing the syntax tree would re-pad every row. The edits are in the
 * order of the page. Throws unless each table reads back as intended.
 */
export function rewriteTables(page: Page, edits: readonly TableEdit[]): string {
  const lines = edits.reduceRight(spliceTable, page.lines);
  const text = page.byteOrderMark + joinLines(lines);

  const { tables } = parsePage(text);
  for (const { table, rows } of edits) {
    const intended = rows.map((row) => (typeof row === 'string' ? splitCells(row) : row.cells));
    const written = tables[page.tables.indexOf(table)]?.rows.map((row) => !row.isCutOff && row.cells);
    if (!isDeepStrictEqual(written, intended)) {
      throw new Error(
        `The table on line ${table.line} would not read back as written, so it was left as it is. Check its layout, and put a blank line after its last row.`,
      );
    }
  }
  return text;
}

function spliceTable(lines: readonly Line[], { table, rows }: TableEdit): readonly Line[] {
  const lastLine = lastLineOf(table);
  const newline = lines[table.line - 1]?.ending ?? '\n';
  const body = [{ line: table.line + 1 }, ...rows].map((row): Line => {
    if (typeof row === 'string') return { text: row, ending: newline };
    return { text: textAt(lines, row.line), ending: lines[row.line - 1]?.ending || newline };
  });

  const last = body.pop() ?? { text: '', ending: '' };
  const ending = lines[lastLine - 1]?.ending ?? '';
  const gap = needsBlankLine(lines, table) ? [{ text: '', ending }] : [];
  return [...lines.slice(0, table.line), ...body, { ...last, ending }, ...gap, ...lines.slice(lastLine)];
}

function needsBlankLine(lines: readonly Line[], table: Table): boolean {
  const below = lastLineOf(table) + 1;
  const text = textAt(lines, below);
  // Text directly under rejoined rows would otherwise become a row as well.
  if (cutOffLinesOf(table).length > 0) return !isBlank(text);
  return isHashHeading(text) || isUnderlinedHeading(text, textAt(lines, below + 1));
}

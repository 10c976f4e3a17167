import type { Table as TableNode } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { findCutOffLines } from './cut-off-rows.ts';
import { readHeading, type Heading } from './headings.ts';
import { assertPageFits } from './limits.ts';
import { isUnderlinedHeading, splitCells } from './line-syntax.ts';
import { lineRange, splitLines, textAt, type Line } from './lines.ts';
import { parseOutline, type Block } from './outline.ts';
import { createCellReader, type CellReader } from './read-cells.ts';
import { createRowLikeness, type RowLikeness } from './row-likeness.ts';

export interface Page {
  readonly byteOrderMark: string;
  readonly lines: readonly Line[];
  readonly blocks: readonly Block[];
  readonly headings: readonly Heading[];
  readonly tables: readonly Table[];
  readonly readCells: CellReader;
}

export interface Table {
  /** The nearest heading above the table, if there is one. */
  readonly heading: string | null;
  /** The line of the header row. */
  readonly line: number;
  readonly columns: readonly string[];
  /** In the order of the page, with the rows that a blank line has cut off. */
  readonly rows: readonly Row[];
  readonly likeness: RowLikeness;
}

export interface Row {
  readonly line: number;
  /** Each cell's Markdown. A ragged row has more or fewer than the table has columns. */
  readonly cells: readonly string[];
  readonly isCutOff: boolean;
}

export function parsePage(text: string): Page {
  assertPageFits(text);
  const byteOrderMark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const lines = splitLines(text.slice(byteOrderMark.length));
  const blocks = parseOutline(lines);
  const readCells = createCellReader(blocks.map(({ node }) => node));

  const tables: Table[] = [];
  const headings: Heading[] = [];
  for (const { node, firstLine, lastLine } of blocks) {
    if (node.type === 'heading') headings.push(readHeading(node, firstLine));
    if (node.type !== 'table') continue;
    const columns = columnNames(node);
    // GFM reads an underlined heading directly below a table as one more row.
    const headingLine = lineRange(firstLine + 2, lastLine).find(
      (line) => columns.length > 1 && isUnderlinedHeading(textAt(lines, line), textAt(lines, line + 1)),
    );
    const previous = tables.at(-1);
    // GFM starts a new table at a cut-off row that has a row of dashes below it.
    if (!previous || lastLineOf(previous) < firstLine) {
      const body = readBody(lines, firstLine, headingLine === undefined ? lastLine : headingLine - 1);
      tables.push({ heading: headings.at(-1)?.text ?? null, line: firstLine, columns, ...body });
    }
    if (headingLine === undefined) continue;
    const words = textAt(lines, headingLine).trim();
    const depth = textAt(lines, headingLine + 1).includes('=') ? 1 : 2;
    headings.push({ text: words, words, depth, line: headingLine });
  }
  return { byteOrderMark, lines, blocks, headings, tables, readCells };
}

/** The line of the table's last row, or of its delimiter row if it is empty. */
export function lastLineOf(table: Table): number {
  return table.rows.at(-1)?.line ?? table.line + 1;
}

/** The nearest heading above a line. */
export function headingAbove({ headings }: Page, line: number): Heading | undefined {
  return headings.findLast((heading) => heading.line < line);
}

export function cutOffLinesOf(table: Table): number[] {
  return table.rows.filter((row) => row.isCutOff).map((row) => row.line);
}

function columnNames(table: TableNode): string[] {
  return table.children[0]?.children.map((cell) => toString(cell)) ?? [];
}

function readBody(
  lines: readonly Line[],
  firstLine: number,
  lastLine: number,
): Pick<Table, 'rows' | 'likeness'> {
  const likeness = createRowLikeness(lines, firstLine, lastLine);
  const rows = [...lineRange(firstLine + 2, lastLine), ...findCutOffLines(lines, lastLine, likeness)].map(
    (line) => ({ line, cells: splitCells(textAt(lines, line)), isCutOff: line > lastLine }),
  );
  return { rows, likeness };
}

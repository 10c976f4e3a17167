import { looksLikeDelimiter, splitCells, startsAnotherBlock, startsWithPipe } from './line-syntax.ts';
import { isBlank, textAt, type Line } from './lines.ts';
import { showsDate } from './moments.ts';

/** The lines that would be rows of the table between these two lines, but for blank lines above them. */
export function findCutOffLines(lines: readonly Line[], firstLine: number, lastLine: number): number[] {
  const isRow = createRowTest(textAt(lines, firstLine), textAt(lines, lastLine));
  const found: number[] = [];
  for (let line = lastLine + 1; line <= lines.length; line += 1) {
    const text = textAt(lines, line);
    if (isBlank(text)) continue;
    const nextText = textAt(lines, line + 1);
    const isAnotherHeader = looksLikeDelimiter(nextText) && nextText.includes('|');
    if (!isRow(text) || isAnotherHeader) break;
    found.push(line);
  }
  return found;
}

function createRowTest(header: string, lastRow: string): (text: string) => boolean {
  const width = splitCells(header).length;
  const lastCells = splitCells(lastRow);
  return (text) => {
    if (looksLikeDelimiter(text)) return false;
    const cells = splitCells(text);
    if (startsWithPipe(text)) return cells.length > 1 || (width === 1 && text.trimEnd().endsWith('|'));
    return width > 1 && cells.length === width && !startsAnotherBlock(text) && resembles(cells, lastCells);
  };
}

/** A sentence can hold a pipe too, so a line with no outer pipe needs a date or a number where the table has one. */
function resembles(cells: readonly string[], lastCells: readonly string[]): boolean {
  const sharesKind = (isKind: (cell: string) => boolean): boolean =>
    cells.some((cell, index) => isKind(cell) && isKind(lastCells[index] ?? ''));
  if (lastCells.some(isDated)) return sharesKind(isDated);
  return cells.some(isDated) || sharesKind((cell) => /^-?\d[\d.,]*$/.test(cell));
}

function isDated(cell: string): boolean {
  return showsDate(cell.replaceAll(/[*_`[]|\].*/g, ''));
}

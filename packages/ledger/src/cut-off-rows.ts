import { isDelimiterRow, splitCells, startsAnotherBlock, startsWithPipe } from './line-syntax.ts';
import { isBlank, textAt, type Line } from './lines.ts';
import type { RowLikeness } from './row-likeness.ts';

/** The lines that would be rows of the table that ends on `lastLine`, but for blank lines above them. */
export function findCutOffLines(lines: readonly Line[], lastLine: number, likeness: RowLikeness): number[] {
  const found: number[] = [];
  for (let line = lastLine + 1; line <= lines.length; line += 1) {
    const text = textAt(lines, line);
    if (isBlank(text)) continue;
    if (!hasRowShape(text, likeness) || isHeader(lines, line, likeness)) break;
    found.push(line);
  }
  return found;
}

function hasRowShape(text: string, { width, resembles }: RowLikeness): boolean {
  if (isDelimiterRow(text)) return isRowOfDashes(text, width);
  const cells = splitCells(text);
  if (startsWithPipe(text)) return cells.length > 1 || (width === 1 && text.trimEnd().endsWith('|'));
  // A sentence can hold a pipe too.
  return width > 1 && cells.length === width && !startsAnotherBlock(text) && resembles(cells);
}

function isHeader(lines: readonly Line[], line: number, likeness: RowLikeness): boolean {
  const [text, nextText] = [textAt(lines, line), textAt(lines, line + 1)];
  const cells = splitCells(text);
  const opensRun = isBlank(textAt(lines, line - 1));
  if (likeness.repeatsHeader(cells)) return true;
  if (isDelimiterRow(nextText)) {
    const isData = opensRun
      ? cells.length === likeness.width && likeness.resembles(cells)
      : !likeness.differs(cells);
    return !(isData && isRowOfDashes(nextText, likeness.width));
  }
  if (!opensRun || likeness.resembles(cells)) return false;
  const hasOwnWidth = cells.length !== likeness.width && splitCells(nextText).length === cells.length;
  return hasOwnWidth || likeness.differs(cells);
}

/** GFM takes `| - | - |` for a delimiter row, but among rows it is one with every value missing. */
function isRowOfDashes(text: string, width: number): boolean {
  const cells = splitCells(text);
  return startsWithPipe(text) && cells.length === width && cells.every((cell) => /^-?$/.test(cell));
}

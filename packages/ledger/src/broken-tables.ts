import type { LooseLine } from './loose-lines.ts';

/** What is wrong with a run of lines that was meant as a table, or undefined if it was not. */
export function describeBrokenTable(run: readonly LooseLine[]): string | undefined {
  const lines = run.filter(({ isTopLevel }) => isTopLevel);
  const index = lines.findIndex(({ isDelimiter }) => isDelimiter);
  const [header, delimiter] = [lines[index - 1], lines[index]];
  if (header && delimiter && header.cells.length !== delimiter.cells.length) {
    return `This is not read as a table: the header has ${header.cells.length} cells, but the | --- | row on line ${delimiter.line} has ${delimiter.cells.length}. Give both as many.`;
  }
  const rows = lines.filter(({ hasOuterPipe, cells }) => hasOuterPipe && cells.length > 1);
  if (!delimiter && rows.length < 2) return undefined;
  return 'This is not read as a table. Put a | --- | row directly under its header, or remove a header that repeats the one above.';
}

import { isBlank } from './lines.ts';

/** The Markdown of each cell of a row. As in GFM, any pipe without a backslash divides cells, even in code. */
export function splitCells(row: string): string[] {
  const cells: string[] = [];
  let start = 0;
  for (const { 0: token, index } of row.matchAll(/\\[\\|]|\|/g)) {
    if (token !== '|') continue;
    cells.push(row.slice(start, index));
    start = index + 1;
  }
  if (!isBlank(row.slice(start))) cells.push(row.slice(start));
  return cells.slice(startsWithPipe(row) && cells.length > 1 ? 1 : 0).map((cell) => cell.trim());
}

export function startsWithPipe(text: string): boolean {
  return /^ {0,3}\|/.test(text);
}

/** True of the `| --- |` row under a header, and of a row that has only a dash in every cell. */
export function looksLikeDelimiter(text: string): boolean {
  return text.includes('-') && /^[\s|:-]+$/.test(text);
}

/** As `looksLikeDelimiter`, but not a rule or a heading's underline. */
export function isDelimiterRow(text: string): boolean {
  return looksLikeDelimiter(text) && text.includes('|');
}

/** Whether a line could be the start of a heading, quote, list, fence, HTML or indented code. */
export function startsAnotherBlock(text: string): boolean {
  return /^(?: {4}| *\t| *(?:[><]|```|~~~|(?:#+|[-+*]|\d+[.)])\s))/.test(text);
}

export function isHashHeading(text: string): boolean {
  return /^ {0,3}#{1,6}(?:[ \t]|$)/.test(text);
}

export function isUnderlinedHeading(text: string, nextText: string): boolean {
  return !isBlank(text) && !text.includes('|') && /^ {0,3}(?:={2,}|-{2,})[ \t]*$/.test(nextText);
}

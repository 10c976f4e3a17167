import { replaceUnstorable } from './encoding.ts';
import type { ParsedCell } from './read-cells.ts';

/** Text, a number, a link, or null for a value that was not measured. */
export type Cell = string | number | null | { readonly text: string; readonly url: string };

export function formatRow(cells: readonly Cell[]): string {
  return `| ${cells.map(formatCell).join(' | ')} |`;
}

export function escapeText(text: string): string {
  return replaceUnstorable(text)
    .replaceAll(/[\\|`*_[\]<>&~]/g, '\\$&')
    .replaceAll(/\s+/g, (space) => (/[\r\n]/.test(space) ? ' ' : space))
    .replaceAll(/\S+/g, (word) => (word.includes('\\') ? unlink(word) : word));
}

/** The typed value of a cell on the page. */
export function toCell({ text, url }: ParsedCell): Cell {
  if (url !== undefined) return { text, url };
  if (isMissing(text)) return null;
  return isNumber(text) ? Number(text) : text;
}

export function isMissing(text: string): boolean {
  return /^[-–—]?$/.test(text);
}

function formatCell(cell: Cell): string {
  if (cell === null) return '—';
  if (typeof cell === 'string') return escapeText(cell);
  if (typeof cell === 'object') return `[${escapeText(cell.text)}](${escapeUrl(cell.url)})`;
  return String(cell);
}

/** Inside a bare address GFM would show the backslashes, so such a word must not be read as one. */
function unlink(word: string): string {
  return word.replaceAll('://', '\\://').replaceAll(/(www)\./gi, '$1\\.');
}

function escapeUrl(url: string): string {
  return replaceUnstorable(url.replaceAll(/[\s\p{Cc}|<>\\]/gu, encodeURIComponent))
    .replaceAll('(', '%28')
    .replaceAll(')', '%29');
}

/** An id with a leading zero, or with more digits than a number can hold, stays text. */
function isNumber(text: string): boolean {
  const value = Number(text);
  return Number.isFinite(value) && (String(value) === text || /^-?(?:0|[1-9]\d{0,11})\.\d+$/.test(text));
}

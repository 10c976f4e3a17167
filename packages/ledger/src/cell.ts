/** A number is a score from 0 to 100, and null is a value that was not measured. */
export type Cell = string | number | null | { readonly text: string; readonly url: string };

export function formatRow(cells: readonly Cell[]): string {
  return `| ${cells.map(formatCell).join(' | ')} |`;
}

function formatCell(cell: Cell): string {
  if (cell === null) return '—';
  if (typeof cell === 'string') return escapeText(cell);
  if (typeof cell === 'object') return `[${escapeText(cell.text)}](${escapeUrl(cell.url)})`;
  if (!(cell >= 0 && cell <= 100)) throw new Error(`Expected a score from 0 to 100, but got ${cell}.`);
  return String(cell);
}

function escapeText(text: string): string {
  return text.replaceAll(/[\\|`*_[\]<>&~]/g, '\\$&').replaceAll(/\s*[\r\n]\s*/g, ' ');
}

function escapeUrl(url: string): string {
  return url
    .replaceAll(/[\s|<>\\]/g, encodeURIComponent)
    .replaceAll('(', '%28')
    .replaceAll(')', '%29');
}

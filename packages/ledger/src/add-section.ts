import { escapeText } from './cell.ts';
import { createTable } from './create-table.ts';
import { isBlank, joinLines } from './lines.ts';
import type { Page } from './parse-page.ts';

/** The page's text with a heading and an empty table at its end. */
export function addSection(
  { byteOrderMark, lines }: Page,
  heading: string,
  columns: readonly string[],
): string {
  const last = lines.at(-1);
  const gap = (last?.ending === '' ? '\n' : '') + (last && !isBlank(last.text) ? '\n' : '');
  const section = gap + createTable(escapeText(heading), columns);
  return byteOrderMark + joinLines(lines) + section.replaceAll('\n', lines[0]?.ending || '\n');
}

import { formatRow } from './cell.ts';

/** A section with an empty table, ready for `appendRow`. */
export function createTable(heading: string, columns: readonly string[]): string {
  return `## ${heading}\n\n${formatEmptyTable(columns)}`;
}

export function formatEmptyTable(columns: readonly string[]): string {
  return `${formatRow(columns)}\n${formatRow(columns.map(() => '---'))}\n`;
}

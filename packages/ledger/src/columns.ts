import { isSameName } from './names.ts';
import type { Page, Table } from './parse-page.ts';

export const DEFAULT_KEY = 'Date';

/** The column's index, or -1. */
export function findColumn({ columns }: Table, name: string): number {
  return columns.findIndex((column) => isSameName(column, name));
}

export function requireColumn(table: Table, name: string, advice = ''): number {
  const index = findColumn(table, name);
  if (index !== -1) return index;
  throw new Error(
    `The table "${table.heading}" has no column "${name}". Its columns are: ${table.columns.join(', ')}.${advice && ` ${advice}`}`,
  );
}

/** The text of one column, for every row. */
export function readColumn({ readCells }: Page, { rows }: Table, index: number): string[] {
  return readCells(rows.map(({ cells }) => cells[index] ?? '')).map(({ text }) => text);
}

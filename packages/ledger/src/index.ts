export { appendRow, type AppendOptions, type AppendResult } from './append-row.ts';
export type { Cell } from './cell.ts';
export { createTable } from './create-table.ts';

export { appendRow, type AppendOptions, type AppendResult } from './append-row.ts';
export type { Cell } from './cell.ts';
export { checkPage, type CheckOptions, type CheckResult } from './check-page.ts';
export { createTable } from './create-table.ts';
export type { Problem } from './find-problems.ts';
export { appendRowToFile, checkFile } from './ledger-file.ts';
export { readTable, type ReadOptions, type ReadResult } from './read-table.ts';

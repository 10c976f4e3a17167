import type { Cell } from '@vibegate/ledger';
import { z } from 'zod';

const EXAMPLE = `'{"Date": "2026-03-01", "Score": 91}'`;

const cellSchema = z.union([
  z.string(),
  z.number(),
  z.null(),
  z.strictObject({ text: z.string().min(1), url: z.string().min(1) }),
]);

/** Reads the value of `--row`. */
export function parseRow(json: string): Record<string, Cell> {
  const row = parseJson(json);
  if (typeof row !== 'object' || row === null || Array.isArray(row) || Object.keys(row).length === 0) {
    throw new Error(`Expected --row to be an object of values by column, as in ${EXAMPLE}, but got: ${json}`);
  }
  return Object.fromEntries(Object.entries(row).map(([column, value]) => [column, parseCell(column, value)]));
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new Error(
      `Expected --row to be JSON, but got: ${json}\n${(error as Error).message}. Keep the shell from removing its double quotes, as in ${EXAMPLE}.`,
      { cause: error },
    );
  }
}

function parseCell(column: string, value: unknown): Cell {
  const { success, data } = cellSchema.safeParse(value);
  if (success) return data;
  const found = typeof value === 'number' ? value : JSON.stringify(value);
  throw new Error(
    `Expected "${column}" in --row to be text, a number, null, or a link as {"text": "…", "url": "…"}, but got ${found}.`,
  );
}

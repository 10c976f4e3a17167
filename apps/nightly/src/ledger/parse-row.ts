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
  const repeated = listNames(json).find((name, index, names) => names.indexOf(name) !== index);
  if (repeated !== undefined) {
    throw new Error(
      `Expected one value for each column in --row, but "${repeated}" is there twice. Remove one.`,
    );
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

/** The outer names of a valid JSON object as written, since `JSON.parse` keeps only the last of a repeated one. */
function listNames(json: string): string[] {
  const names: string[] = [];
  let depth = 0;
  for (const [token, text, colon] of json.matchAll(/("(?:[^"\\]|\\.)*")(\s*:)?|[{}]/g)) {
    if (text === undefined) depth += token === '{' ? 1 : -1;
    else if (colon && depth === 1) names.push(String(JSON.parse(text)));
  }
  return names;
}

function parseCell(column: string, value: unknown): Cell {
  const { success, data } = cellSchema.safeParse(value);
  if (success) return data;
  const found = typeof value === 'number' ? value : JSON.stringify(value);
  throw new Error(
    `Expected "${column}" in --row to be text, a number, null, or a link as {"text": "…", "url": "…"}, but got ${found}.`,
  );
}

import { appendRowToFile, type AppendOptions, type AppendResult } from '@vibegate/ledger';
import { count } from '../cli/format-text.ts';
import type { Output } from '../cli/output.ts';
import { parseRow } from './parse-row.ts';

export interface AppendFlags extends Omit<AppendOptions, 'row'> {
  readonly row: string;
  readonly json?: boolean;
}

export async function appendCommand(file: string, flags: AppendFlags, output: Output): Promise<void> {
  const row = parseRow(flags.row);
  const result = await appendRowToFile(file, { ...flags, row });
  for (const [column, value] of Object.entries(row)) {
    if (typeof value === 'string' && /^\[.+\]\(\S+\)$/.test(value)) {
      output.log(`note: "${column}" is plain text. For a link, give it as {"text": "…", "url": "…"}.`);
    }
  }

  const { changed, replaced = null, rejoined = [] } = result;
  const { table } = flags;
  output.result({ file, table, changed, replaced, rejoined }, describe(`"${table}" in ${file}`, result));
}

function describe(table: string, { changed, replaced, rejoined }: AppendResult): string {
  if (!changed) return `The table ${table} already has this row. Nothing changed.`;
  const lines = [
    replaced === undefined
      ? `The table ${table} now has the row.`
      : `Replaced this row of ${table}:\n  ${replaced}`,
  ];
  if (rejoined) {
    lines.push(
      `Rejoined ${count(rejoined.length, 'row')} that a blank line had cut off, from line ${rejoined[0]}.`,
    );
  }
  return lines.join('\n');
}

import { checkFile, type CheckOptions, type CheckResult } from '@vibegate/ledger';
import { count } from '../cli/format-text.ts';
import type { Output } from '../cli/output.ts';

export interface CheckFlags extends CheckOptions {
  readonly json?: boolean;
}

export async function checkCommand(file: string, flags: CheckFlags, output: Output): Promise<void> {
  const result = await checkFile(file, flags);
  const { changed, tables, problems, fixed } = result;
  const ending = problems.length > 0 ? 'found' : 'done';
  output.result({ file, changed, tables, problems, fixed }, describe(file, result), ending);
}

function describe(file: string, { tables, problems, fixed }: CheckResult): string {
  const lines = problems.map(({ line, kind, message }) => `${file}:${line}: ${kind}: ${message}`);
  if (fixed.length > 0) {
    lines.unshift(`Rejoined ${count(fixed.length, 'row')} that a blank line had cut off.`);
  }

  const rows = tables.reduce((sum, table) => sum + table.rows, 0);
  lines.push(
    `${count(problems.length, 'problem')} in ${count(tables.length, 'table')} with ${count(rows, 'row')}.`,
  );
  const unkeyed = tables.filter(({ key }) => key === null).length;
  if (unkeyed > 0) {
    lines.push(
      `Repeats were not looked for in ${count(unkeyed, 'table')} without the key column (see --key).`,
    );
  }
  if (problems.some(({ kind }) => kind === 'cut-off-row')) {
    lines.push('Run again with --fix to rejoin the rows.');
  }
  return lines.join('\n');
}

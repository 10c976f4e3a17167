import { Option, type Command } from 'commander';
import { addCommand, parseList } from '../cli/command-line.ts';
import { createOutput } from '../cli/output.ts';
import type { AppendFlags } from './append-command.ts';
import type { CheckFlags } from './check-command.ts';

export function addLedgerCommands(program: Command): void {
  const ledger = program
    .command('ledger')
    .description('Append to, check and repair Markdown tables.')
    .addHelpText('after', '\nExample:\n  vibegate ledger check Scores.md');

  addCommand(
    ledger,
    'append',
    'Add a row to the table under a heading, and leave the rest of the file as it is.',
    `Scores.md --table Overall --row '{"Date": "2026-03-01", "Score": 91}'`,
  )
    .argument('<file>', 'the Markdown file')
    .requiredOption('--table <heading>', 'the heading that the table stands under')
    .requiredOption('--row <json>', 'values by column: text, a number, null, or a link as {"text", "url"}')
    .option('--key <column>', 'the column that identifies a row (default: Date)')
    .option('--replace', 'overwrite a different row under the same key')
    .option('--create', "start the file or the table if it is missing, with the row's columns")
    .option('--unbounded <columns>', 'columns of counts or costs, not scores from 0 to 100', parseList)
    .addOption(
      new Option('--row-order <order>', 'for a table whose dates do not show it').choices([
        'oldest-first',
        'newest-first',
      ]),
    )
    .addOption(dateOrderOption())
    .action(async (file: string, flags: AppendFlags) => {
      const { appendCommand } = await import('./append-command.ts');
      await appendCommand(file, flags, createOutput(flags));
    });

  addCommand(ledger, 'check', 'Find cut-off rows, ragged rows and repeated keys.', 'Scores.md --fix')
    .argument('<file>', 'the Markdown file')
    .option('--fix', 'rejoin the rows that a blank line has cut off')
    .option('--table <heading>', 'check only the table under this heading')
    .option('--key <column>', 'the column that must not repeat (default: Date)')
    .addOption(dateOrderOption())
    .action(async (file: string, flags: CheckFlags) => {
      const { checkCommand } = await import('./check-command.ts');
      await checkCommand(file, flags, createOutput(flags));
    });
}

function dateOrderOption(): Option {
  return new Option('--date-order <order>', 'how to read a date such as 03/04/2026').choices([
    'day-first',
    'month-first',
  ]);
}

import type { Command } from 'commander';
import { addCommand, configOption, readConfig } from '../cli/command-line.ts';
import { dateOption } from '../night/flags.ts';
import { createOutput } from '../cli/output.ts';

interface Options {
  readonly date?: string;
  readonly out?: string;
  readonly config?: string;
  readonly json?: boolean;
}

export function addReportCommand(program: Command): void {
  addCommand(
    program,
    'report',
    'Write a night, a tuning or a bench as a page that opens from disk.',
    '--date 2026-03-01',
  )
    .argument('[results]', 'a stored tuning or bench, or its folder, in place of a night')
    .addOption(dateOption('the latest'))
    .option(
      '--out <file>',
      'where the page goes (default: reports/DATE.html in the work folder, or beside the results)',
    )
    .addOption(configOption())
    .action(async (results: string | undefined, options: Options) => {
      if (results !== undefined) {
        if (options.date !== undefined) {
          throw new Error(`--date names a night, so give either it or ${results}.`);
        }
        const { storedReportCommand } = await import('./stored-report-command.ts');
        return storedReportCommand(results, options, createOutput(options));
      }
      const { reportCommand } = await import('./report-command.ts');
      await reportCommand(await readConfig(options), options, createOutput(options));
    });
}

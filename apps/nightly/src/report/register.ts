import type { Command } from 'commander';
import { addCommand, configOption, readConfig } from '../command-line.ts';
import { dateOption } from '../night/flags.ts';
import { createOutput } from '../output.ts';

interface Options {
  readonly date?: string;
  readonly out?: string;
  readonly config?: string;
  readonly json?: boolean;
}

export function addReportCommand(program: Command): void {
  addCommand(program, 'report', "Write a night's report as a page that opens from disk.", '--date 2026-03-01')
    .addOption(dateOption('the latest'))
    .option('--out <file>', 'where the page goes (default: reports/DATE.html in the work folder)')
    .addOption(configOption())
    .action(async (options: Options) => {
      const { reportCommand } = await import('./report-command.ts');
      await reportCommand(await readConfig(options), options, createOutput(options));
    });
}

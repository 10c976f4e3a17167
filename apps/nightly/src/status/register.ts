import type { Command } from 'commander';
import { addCommand, configOption, readRunsFolder } from '../command-line.ts';
import { createOutput } from '../output.ts';
import type { StatusFlags } from './status-command.ts';

export function addStatusCommand(program: Command): void {
  addCommand(program, 'status', 'Reap the runs that died or are stuck in setup, and list the runs.', '--all')
    .option('--all', 'list every run that has ended, not only the latest')
    .addOption(configOption())
    .action(async (flags: StatusFlags) => {
      const { statusCommand } = await import('./status-command.ts');
      await statusCommand(await readRunsFolder(flags), flags, createOutput(flags));
    });
}

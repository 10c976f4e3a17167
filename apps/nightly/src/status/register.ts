import { InvalidArgumentError, Option, type Command } from 'commander';
import { addCommand, configOption, readRunsFolder } from '../cli/command-line.ts';
import { createOutput } from '../cli/output.ts';
import type { StatusFlags } from './status-command.ts';

export function addStatusCommand(program: Command): void {
  addCommand(program, 'status', 'Reap the runs that died or are stuck in setup, and list the runs.', '--all')
    .option('--all', 'list every run that has ended, not only the latest')
    .addOption(
      new Option(
        '--serve',
        "reap nothing, and serve a live page of the runs and their agents' output",
      ).conflicts('all'),
    )
    .option('--port <number>', 'the port on loopback for --serve (default: any free one)', parsePort)
    .addOption(configOption())
    .action(async (flags: StatusFlags) => {
      if (flags.serve) {
        const { findRunsFolder } = await import('../config/find-runs-folder.ts');
        const { serveCommand } = await import('./serve-command.ts');
        const folder = await findRunsFolder(flags.config, { mayComeLater: true });
        return serveCommand(folder, flags.port, createOutput(flags));
      }
      if (flags.port !== undefined) throw new Error('--port is for --serve. Add that, or leave --port out.');
      const { statusCommand } = await import('./status-command.ts');
      return statusCommand(await readRunsFolder(flags), flags, createOutput(flags));
    });
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Expected a whole number from 0 to 65535.');
}

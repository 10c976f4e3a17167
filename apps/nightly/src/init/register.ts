import type { Command } from 'commander';
import { addCommand } from '../cli/command-line.ts';
import { createOutput } from '../cli/output.ts';
import type { InitFlags } from './init-command.ts';

export function addInitCommand(program: Command): void {
  addCommand(
    program,
    'init',
    'Write a config, a starter project and prompts for the library in this repository.',
    '--agent claude --workflow',
  )
    .option('--package <name>', "the library's name or folder, where the repository has several")
    .option('--agent <driver>', 'the agent for the config (default: a program on the PATH, or else handoff)')
    .option('--workflow', 'also write the GitHub Actions workflow')
    .option('--dry-run', 'show the files, and write nothing')
    .action(async (flags: InitFlags) => {
      const { initCommand } = await import('./init-command.ts');
      await initCommand(flags, createOutput(flags));
    });
}

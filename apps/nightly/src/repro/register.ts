import type { Command } from 'commander';
import { addAgentFlags, addCommand, configOption } from '../cli/command-line.ts';
import type { AgentFlags } from '../agent/open-agent.ts';
import { createOutput } from '../cli/output.ts';

export interface ReproFlags extends AgentFlags {
  readonly config?: string;
  readonly ref?: string;
  readonly write?: boolean;
  readonly fix?: boolean;
  readonly json?: boolean;
}

export function addReproCommand(program: Command): void {
  const repro = addCommand(
    program,
    'repro',
    'Have an agent try a bug report in a fresh clone, and give a verdict from 0 to 5.',
    '42 --agent claude --fix --write',
  )
    .argument('<issue>', "an issue's number, or a Markdown file")
    .addOption(configOption());
  addAgentFlags(repro)
    .option('--ref <ref>', "the commit to try (default: the config's branch)")
    .option('--fix', 'ask for a patch, and keep it only if it mends the bug and breaks no test')
    .option('--write', 'post the report as a comment, and a validated patch as a draft pull request')
    .action(async (issue: string, flags: ReproFlags) => {
      const { reproCommand } = await import('./repro-command.ts');
      await reproCommand(issue, flags, createOutput(flags));
    });
}

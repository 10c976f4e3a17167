import type { Command } from 'commander';
import { addCommand, configOption } from '../cli/command-line.ts';
import { createOutput } from '../cli/output.ts';

export interface DoctorFlags {
  readonly config?: string;
  readonly agent?: string;
  readonly write?: boolean;
  readonly json?: boolean;
}

export function addDoctorCommand(program: Command): void {
  addCommand(
    program,
    'doctor',
    'Check the set-up and say how to mend it. It spends and changes nothing.',
    '--agent claude',
  )
    .option(
      '--agent <driver>',
      "check this agent in place of the config's, as in claude or 'command:./my-agent.sh'",
    )
    .option('--write', 'also check that the token may write to GitHub, by requests that cannot take effect')
    .addOption(configOption())
    .action(async (flags: DoctorFlags) => {
      const { doctorCommand } = await import('./doctor-command.ts');
      await doctorCommand(flags, createOutput(flags));
    });
}

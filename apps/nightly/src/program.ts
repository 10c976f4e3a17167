import { createRequire } from 'node:module';
import { Command } from 'commander';
import { addBenchCommands } from './bench/register.ts';
import { addCheckCommands } from './checks/register.ts';
import { addCommand, configOption, readRunsFolder } from './cli/command-line.ts';
import { addDoctorCommand } from './doctor/register.ts';
import { explainMistakes } from './cli/explain-mistakes.ts';
import { withholdForgeToken } from './forge/forge-token.ts';
import { addGateCommands } from './gate/register.ts';
import { addInitCommand } from './init/register.ts';
import { addLedgerCommands } from './ledger/register.ts';
import { addNightCommands } from './night/register.ts';
import { createOutput } from './cli/output.ts';
import { addRegressCommands } from './regress/register.ts';
import { addReportCommand } from './report/register.ts';
import { addReproCommand } from './repro/register.ts';
import { addStatusCommand } from './status/register.ts';
import { arrangeHelp } from './cli/top-level-help.ts';
import { addTuneCommand } from './tune/register.ts';

/** Each command's code is imported when it runs, so that `--help` does not load a compiler. */
export function createProgram(): Command {
  const { version } = createRequire(import.meta.url)('../package.json') as { version: string };
  const program = new Command('vibegate')
    .description('Find where coding agents get a library wrong, and prove each docs repair by trials.')
    .version(version)
    .option('--verbose', 'show the stack trace of an error')
    .configureHelp({ showGlobalOptions: true })
    .exitOverride()
    .hook('preSubcommand', (_, command) => {
      // `regress` opens no forge, and runs the user's own tests in the user's own environment.
      if (command.name() !== 'regress') withholdForgeToken();
    });

  addInitCommand(program);
  addNightCommands(program);
  addDoctorCommand(program);
  addCheckCommands(program);
  addCommand(program, 'handoff', 'List the tasks that are waiting for an outside agent.', '--json')
    .addOption(configOption())
    .action(async (options: { readonly config?: string; readonly json?: boolean }) => {
      const { handoffCommand } = await import('./agent/handoff-command.ts');
      await handoffCommand(await readRunsFolder(options), createOutput(options));
    });
  addTuneCommand(program);
  addGateCommands(program);
  addBenchCommands(program);
  addReproCommand(program);
  addRegressCommands(program);
  addLedgerCommands(program);
  addReportCommand(program);
  addStatusCommand(program);
  arrangeHelp(program);
  explainMistakes(program);
  return program;
}

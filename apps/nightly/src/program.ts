import { createRequire } from 'node:module';
import { Command, InvalidArgumentError, Option } from 'commander';
import { addCheckCommands } from './checks/register.ts';
import { addAgentFlags, addCommand, configOption, parseList, readConfig } from './command-line.ts';
import { addPolicyFlags } from './gate/policy-flags.ts';
import { addGateCommands } from './gate/register.ts';
import { addLedgerCommands } from './ledger/register.ts';
import type { NightOptions } from './night-commands.ts';
import { createOutput } from './output.ts';
import { addRegressCommands } from './regress/register.ts';
import { addStatusCommand } from './status/register.ts';

interface Options extends NightOptions {
  readonly config?: string;
  readonly dir?: string;
  readonly json?: boolean;
}

const NIGHT_COMMANDS = [
  ['night', 'nightCommand', 'Run the Runner, then the Debugger.'],
  ['run', 'runCommand', "Give every prompt to fresh agents, push the results and file the night's issue."],
  [
    'debug',
    'debugCommand',
    "Classify and gate the failures of the night's open issue, publish, and close it.",
  ],
] as const;

/** Each command's code is imported when it runs, so that `--help` does not load a compiler. */
export function createProgram(): Command {
  const { version } = createRequire(import.meta.url)('../package.json') as { version: string };
  const program = new Command('vibegate')
    .description('Find where coding agents get a library wrong, and prove each docs repair by trials.')
    .version(version)
    .option('--verbose', 'show the stack trace of an error')
    .configureHelp({ showGlobalOptions: true })
    .exitOverride();

  const demo = addCommand(
    program,
    'demo',
    'Replay a whole night on a small bundled library.',
    '--dir ./vibegate-demo',
  );
  addPolicyFlags(withNightOptions(demo))
    .option('--dir <folder>', 'where to keep the demo (default: a new temporary folder)')
    .action(async (options: Options) => {
      const { demoCommand } = await import('./demo-command.ts');
      await demoCommand(options, createOutput(options));
    });

  for (const [name, handler, description] of NIGHT_COMMANDS) {
    const nightCommand = withNightOptions(
      addCommand(program, name, description, "--agent 'command:./my-agent.sh'"),
    );
    if (name === 'debug') {
      nightCommand.option('--results <folder>', "first publish the night of Astryx's in this folder");
    } else nightCommand.option('--prompts <ids>', 'run only these prompts, separated by commas', parseList);
    if (name !== 'run') addPolicyFlags(nightCommand);
    nightCommand.addOption(configOption()).action(async (options: Options) => {
      const commands = await import('./night-commands.ts');
      const isDateGiven = nightCommand.getOptionValueSource('date') !== 'default';
      await commands[handler](await readConfig(options), { ...options, isDateGiven }, createOutput(options));
    });
  }

  addCheckCommands(program);
  addCommand(program, 'handoff', 'List the tasks that are waiting for an outside agent.', '--json')
    .addOption(configOption())
    .action(async (options: Options) => {
      const { handoffCommand } = await import('./handoff-command.ts');
      await handoffCommand(await readConfig(options), createOutput(options));
    });
  addGateCommands(program);
  addRegressCommands(program);
  addLedgerCommands(program);
  addStatusCommand(program);
  return program;
}

function withNightOptions(command: Command): Command {
  const date = new Option('--date <date>', 'the night, as YYYY-MM-DD').default(
    new Date().toISOString().slice(0, 10),
    'today in UTC',
  );
  return addAgentFlags(command).addOption(date.argParser(parseDate));
}

function parseDate(text: string): string {
  if (new Date(text).toJSON()?.slice(0, 10) === text) return text;
  throw new InvalidArgumentError('Expected a date as YYYY-MM-DD.');
}

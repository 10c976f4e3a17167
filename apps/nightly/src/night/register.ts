import { Option, type Command } from 'commander';
import { addAgentFlags, addCommand, configOption, readConfig } from '../cli/command-line.ts';
import { addPolicyFlags } from '../gate/policy-flags.ts';
import { createOutput } from '../cli/output.ts';
import { today } from '../config/today.ts';
import type { NightOptions } from './commands.ts';
import { addCapFlags, addPlanFlags, dateOption, parseShard, writeOption } from './flags.ts';
import type { RegradeOptions } from './regrade-command.ts';

interface Options extends NightOptions, RegradeOptions {
  readonly config?: string;
  readonly dir?: string;
}

export function addNightCommands(program: Command): void {
  const withAgent = (name: string, description: string, example: string): Command =>
    addCapFlags(addAgentFlags(addCommand(program, name, description, example))).addOption(dateOption());

  addPolicyFlags(
    withAgent('demo', 'Replay a whole night on a small bundled library.', '--dir ./vibegate-demo'),
  )
    .option('--dir <folder>', 'where to keep the demo (default: a new temporary folder)')
    .option('--render', 'open the pages in Chromium too')
    .action(async (options: Options) => {
      const { demoCommand } = await import('./demo-command.ts');
      await demoCommand(options, createOutput(options));
    });

  addPolicyFlags(
    addPlanFlags(
      withAgent(
        'night',
        'Have fresh agents build with your library, then repair the docs that misled them.',
        '--agent claude --sample 12 --max-cost 25',
      ),
    ),
  )
    .addOption(writeOption())
    .addOption(configOption())
    .action(handleWith('nightCommand'));

  addPlanFlags(
    withAgent(
      'run',
      "Give every prompt to fresh agents, push the results and file the night's issue.",
      '--agent codex --dry-run',
    ),
  )
    .option('--shard <i/n>', 'run only this part of the night, into a folder for merge', parseShard)
    .option('--out <folder>', "where the shard's folder goes (default: shards/DATE in the work folder)")
    .addOption(writeOption().conflicts('shard'))
    .addOption(configOption())
    .action(handleWith('runCommand'));

  addCommand(program, 'merge', "Publish a night's shards as one night.", './shards')
    .argument('[folders...]', 'where the shards are (default: shards/DATE in the work folder)')
    .addOption(dateOption())
    .addOption(writeOption())
    .addOption(configOption())
    .action(async (folders: string[], options: Options) => {
      const { mergeCommand } = await import('./commands.ts');
      await mergeCommand(await readConfig(options), { ...options, folders }, createOutput(options));
    });

  addPolicyFlags(
    withAgent(
      'debug',
      "Classify and gate the failures of the night's open issue, publish, and close it.",
      '--agent claude',
    ),
  )
    .option('--results <folder>', "first publish the night of Astryx's in this folder")
    .addOption(
      new Option('--backlog', 'debug every open night up to the date, oldest first').conflicts('results'),
    )
    .addOption(writeOption())
    .addOption(configOption())
    .action(handleWith('debugCommand'));

  addCommand(program, 'regrade', 'Check and score a stored night again, with no agent.', '--date 2026-03-01')
    .addOption(dateOption())
    .addOption(
      new Option(
        '--results <folder>',
        "a checkout of the night's results branch, in place of the forge",
      ).conflicts('date'),
    )
    .option('--ref <ref>', "the library's commit to grade against (default: the night's own)")
    .option('--out <folder>', 'save the night as it is graded now')
    .addOption(configOption())
    .action(async (options: Options) => {
      const { regradeCommand } = await import('./regrade-command.ts');
      const config = await readConfig(options);
      const date = options.date ?? today(config.timeZone);
      await regradeCommand(config, { ...options, date }, createOutput(options));
    });
}

function handleWith(
  handler: 'nightCommand' | 'runCommand' | 'debugCommand',
): (options: Options) => Promise<void> {
  return async (options) => {
    const commands = await import('./commands.ts');
    await commands[handler](await readConfig(options), options, createOutput(options));
  };
}

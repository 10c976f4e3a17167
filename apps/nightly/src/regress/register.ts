import type { Command } from 'commander';
import { addCommand, configOption } from '../cli/command-line.ts';
import type { RegressOptions } from './commands.ts';

const ONLY_FAILING = 'rerun only what last failed, which says nothing about regressions';

export function addRegressCommands(program: Command): void {
  const load = (): Promise<typeof import('./commands.ts')> => import('./commands.ts');
  const regress = program
    .command('regress')
    .description('Check that no test which used to pass has stopped passing.')
    .addHelpText('after', '\nExample:\n  vibegate regress compare before.xml after.xml');

  addCommand(
    regress,
    'compare',
    'Compare two reports: JUnit XML, TAP, or Vitest or Jest JSON.',
    'before.xml after.xml',
  )
    .argument('<before>', 'the earlier report')
    .argument('<after>', 'the later report')
    .action(async (before: string, after: string, options: RegressOptions) =>
      (await load()).compareCommand(before, after, options),
    );

  addCommand(regress, 'baseline', 'Record the results before an edit.', 'src/parser')
    .argument('[paths...]', 'the files or folders you are about to touch (default: any)')
    .addOption(configOption())
    .action(async (paths: string[], options: RegressOptions) =>
      (await load()).baselineCommand(paths, options),
    );

  addCommand(regress, 'check', 'Run the tests that the edit calls for, against the baseline.', '--json')
    .option('--only-failing', ONLY_FAILING)
    .addOption(configOption())
    .action(async (options: RegressOptions) => (await load()).checkCommand(options));

  addCommand(regress, 'sweep', 'Run every test against the pass cache, and refresh it.', '--json')
    .option('--only-failing', ONLY_FAILING)
    .addOption(configOption())
    .action(async (options: RegressOptions) => (await load()).sweepCommand(options));

  addCommand(
    regress,
    'bump',
    'Account for a change in the tests themselves, and accept it.',
    "--reason 'date.test.ts > reads leap days' 'Not supported yet'",
  )
    .option('--reason <id-and-reason...>', "a new failure's id, then why it is acceptable; may be repeated")
    .option('--reasons <file>', 'a JSON object from test ids to reasons')
    .option('--allow-code-changes', 'go on although code changed too')
    .option('--dry-run', 'show the account, and store nothing')
    .addOption(configOption())
    .action(async (options: RegressOptions) => (await load()).bumpCommand(options));
}

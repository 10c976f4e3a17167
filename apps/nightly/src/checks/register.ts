import { Option, type Command } from 'commander';
import { addCommand, configOption } from '../cli/command-line.ts';
import { createOutput } from '../cli/output.ts';
import type { AuditOptions } from './audit-command.ts';
import type { CheckOptions } from './check-command.ts';
import type { ScoreOptions } from './score-command.ts';
import type { TriageOptions } from './triage-command.ts';

const EXAMPLE_PROJECT = '--project ./app --library @acme/ui';

/** The commands that need a project and its library, but no config, agent or forge. */
export function addCheckCommands(program: Command): void {
  const add = (name: string, description: string, example: string): Command =>
    addCommand(program, name, description, example)
      .option('--project <folder>', 'a folder with a tsconfig.json and node_modules', '.')
      .requiredOption('--library <package>', 'the package under test');

  add('check', 'Type-check files, and give each error its signature.', `attempts/ ${EXAMPLE_PROJECT}`)
    .argument('<paths...>', 'files, or folders of them')
    .option('--render', 'also open each page in Chromium, for runtime errors and accessibility')
    .option('--setup <file>', "with --render: a module that imports the library's styles and wraps each page")
    .option(
      '--browser <program>',
      'with --render: the browser (default: VIBEGATE_BROWSER, or Chromium on PATH)',
    )
    .option('--screenshots <folder>', 'with --render: where they are kept (default: .vibegate/screenshots)')
    .action(async (paths: string[], options: CheckOptions) => {
      const { checkCommand } = await import('./check-command.ts');
      await checkCommand(paths, options, createOutput(options));
    });

  add('score', 'Score files from 0 to 100 by the rubric.', `attempts/ ${EXAMPLE_PROJECT}`)
    .argument('<paths...>', 'files, or folders of them')
    .option('--threshold <score>', 'the lowest score that passes', '95')
    .addOption(configOption())
    .action(async (paths: string[], options: ScoreOptions) => {
      const { scoreCommand } = await import('./score-command.ts');
      await scoreCommand(paths, options, createOutput(options));
    });

  addCommand(
    program,
    'audit',
    "List where a library's docs contradict its types. In the library's repository it needs no flags.",
    "--docs README.md 'docs/**/*.md'",
  )
    .option('--project <folder>', 'a folder with a tsconfig.json and the library installed')
    .option('--library <package>', "an installed package (default: the config's, or the one in this folder)")
    .addOption(configOption())
    .addOption(docsOption())
    .addOption(docsCommandOption())
    .action(async (options: AuditOptions) => {
      const { auditCommand } = await import('./audit-command.ts');
      await auditCommand(options, createOutput(options));
    });

  add('triage', 'Classify, group and rank the failures of stored nights.', `results/ ${EXAMPLE_PROJECT}`)
    .argument('<folders...>', "a night's folder, one iteration's, or a folder of nights")
    .option('--branch <pattern>', 'take each folder as a git repository, and read the branches that match')
    .addOption(docsOption())
    .addOption(docsCommandOption())
    .action(async (folders: string[], options: TriageOptions) => {
      const { triageCommand } = await import('./triage-command.ts');
      await triageCommand(folders, options, createOutput(options));
    });
}

function docsOption(): Option {
  return new Option(
    '--docs <globs...>',
    "Markdown, MDX or .doc.mjs files, or folders of them (default: the library's own)",
  );
}

function docsCommandOption(): Option {
  return new Option(
    '--docs-command <command>',
    'a command that prints Markdown, run in the project; with {name} in it, once for each component and hook',
  );
}

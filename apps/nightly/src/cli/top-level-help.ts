import type { Command, Help } from 'commander';

const GROUPS: Readonly<Record<string, readonly string[]>> = {
  'Start here:': ['demo', 'init', 'doctor', 'audit', 'night'],
  "A night's parts and results:": ['run', 'merge', 'debug', 'handoff', 'status', 'report', 'regrade'],
  'Other work with agents:': ['gate', 'tune', 'bench', 'repro'],
  'Checks that need no agent:': ['check', 'score', 'triage', 'regress', 'ledger'],
};

const EXAMPLE = `
Example, in your library's repository:
  vibegate init
  vibegate doctor
  vibegate night --agent claude --max-cost 20

"vibegate COMMAND --help" has a command's flags and an example.`;

/** Lists the commands in groups, a newcomer's first, and ahead of the flags. */
export function arrangeHelp(program: Command): void {
  program.usage('COMMAND [options]').addHelpText('after', EXAMPLE);
  program.configureHelp({ ...program.configureHelp(), formatHelp });
}

function formatHelp(program: Command, help: Help): string {
  const list = (heading: string, rows: readonly (readonly [string, string])[]): string[] => {
    const width = Math.max(...program.commands.map((command) => command.name().length), 13);
    return help.formatItemList(
      heading,
      rows.map(([term, text]) => help.formatItem(term, width, text, help)),
      help,
    );
  };
  const describe = (commands: readonly Command[]): [string, string][] =>
    commands.map((command) => [command.name(), command.description()]);
  const grouped = Object.values(GROUPS).flat();
  return [
    `Usage: ${help.commandUsage(program)}\n`,
    `${help.boxWrap(program.description(), help.helpWidth ?? 80)}\n`,
    ...Object.entries(GROUPS).flatMap(([heading, names]) =>
      list(
        heading,
        describe(names.flatMap((name) => program.commands.filter((each) => each.name() === name))),
      ),
    ),
    ...list('More:', describe(program.commands.filter((command) => !grouped.includes(command.name())))),
    ...list(
      'Options:',
      help.visibleOptions(program).map(({ flags, description }) => [flags, description]),
    ),
  ].join('\n');
}

import { existsSync } from 'node:fs';
import { InvalidArgumentError, type Command, type Option } from 'commander';
import { fullName } from './command-line.ts';
import { inertText } from './inert-text.ts';
import { didYouMean, findClosest } from './suggest.ts';

/** Commander suggests commands and flags. This adds the slips that it misses, to a command and all below it. */
export function explainMistakes(command: Command): void {
  command
    .configureOutput({ outputError: (text, write) => write(inertText(text)) })
    .showHelpAfterError(`"${fullName(command)} --help" shows how to use it.`);
  for (const option of command.options) suggestChoices(option);
  if (command.commands.length > 0) suggestHelpTopics(command);
  if (command.commands.length > 0 && command.parent) suggestSubcommands(command);
  else requireFlagsLast(command);
  for (const subcommand of command.commands) explainMistakes(subcommand);
}

function suggestChoices(option: Option): void {
  const { argChoices, parseArg } = option;
  if (!argChoices || !parseArg) return;
  option.argParser((value, previous) => {
    try {
      return parseArg(value, previous);
    } catch (error) {
      throw new InvalidArgumentError(`${(error as Error).message}${didYouMean(value, argChoices)}`);
    }
  });
}

function suggestHelpTopics(command: Command): void {
  command.addHelpText('after', ({ error }) => {
    const [word, topic] = command.args;
    if (!error || word !== 'help' || topic === undefined) return '';
    const names = command.commands.map((each) => each.name());
    return inertText(`\nerror: unknown command '${topic}'.${didYouMean(topic, names)}`);
  });
}

/** A command that works by itself too, as `gate` and `bench` do, would take the word for an argument. */
function suggestSubcommands(command: Command): void {
  const names = command.commands.map((each) => each.name());
  command.parent?.hook('preSubcommand', (parent, chosen) => {
    const word = parent.args[1];
    if (chosen !== command || word === undefined || !/^\w+$/.test(word) || existsSync(word)) return;
    const meant = names.includes(word) ? undefined : findClosest(word, names);
    if (meant !== undefined) command.error(`error: unknown command '${word}'\n(Did you mean ${meant}?)`);
  });
}

/** Commander would complain of the missing `--library` before it saw the mistyped `--libary`. */
function requireFlagsLast(command: Command): void {
  const required = command.options.filter(({ mandatory }) => mandatory);
  if (required.length === 0) return;
  for (const option of required) option.makeOptionMandatory(false);
  command.hook('preAction', () => {
    const missing = required.find((option) => command.getOptionValue(option.attributeName()) === undefined);
    if (missing) command.error(`error: required option '${missing.flags}' not specified`);
  });
}

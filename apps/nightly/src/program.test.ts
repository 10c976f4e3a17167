import { join } from 'node:path';
import { expect, test } from 'vitest';
import { git, readText, ROOT, tempFolder } from '../../../testing/folders.ts';
import { loadBenchConfig } from './bench/config.ts';
import { benchSettings } from './bench/bench-settings.ts';
import { checkAnyConfig } from './config/check-any-config.ts';
import { fullName } from './cli/command-line.ts';
import { loadPrompts } from './config/load-prompts.ts';
import { openAgentWith } from './agent/open-agent.ts';
import { createProgram } from './program.ts';
import { loadSettings } from './regress/load-settings.ts';
import { findClosest } from './cli/suggest.ts';

const walk = (command) => [command, ...command.commands.flatMap(walk)];

/** Parses a command line, and only notes which command would run. */
async function parse(args) {
  const program = createProgram();
  const seen = { printed: '', ran: undefined, exitCode: 0 };
  const write = (text) => (seen.printed += text);
  for (const command of walk(program)) {
    command.configureOutput({ writeOut: write, writeErr: write });
    if (Reflect.get(command, '_actionHandler')) command.action(() => void (seen.ran = fullName(command)));
  }
  await program.parseAsync(args, { from: 'user' }).catch((error) => (seen.exitCode = error.exitCode));
  return seen;
}

const PAGE = /^(docs\/[^/]+|[A-Z]+\.md|(apps|examples|packages)\/[^/]+\/README\.md)$/;
const CODE_BLOCK = /^ *```(?:sh|shell|bash|console|ya?ml)?\n([^]*?)^ *```$|^ *```.+\n[^]*?^ *```$/gm;
const WORD = /(?:'[^']*'|"(?:\\.|[^"\\])*"|[^\s'"])+/g;
// What may stand before the program's name: a prompt, a workflow's key, variables, or a package runner.
const LEAD = /^(\$|-|run:|\w+=.*|npx|--yes|--no|npm|exec|pnpm(@.*)?)$/;

/** The arguments of each `vibegate` command in some lines of shell. Nothing is expanded or run. */
function commandsIn(shell) {
  return shell
    .replaceAll('\\\n', ' ')
    .split('\n')
    .flatMap((line) => {
      const commands = [[]];
      for (const word of line.match(WORD) ?? []) {
        if (word.startsWith('#')) break;
        if (/^(&&|\|\|?|;|\d?>.*)$/.test(word)) commands.push([]);
        else commands.at(-1).push(word.replaceAll(/'([^']*)'|"([^"]*)"/g, '$1$2'));
      }
      return commands.map((words) => words.slice(words.findIndex((word) => !LEAD.test(word))));
    })
    .filter(([program]) => /^vibegate$|\/\.?bin\/vibegate(\.js)?$/.test(program))
    .map(([, ...args]) => args);
}

test('commands are found in lines of shell', () => {
  const shell = `KEY=… npx pnpm@1 vibegate a \\\n  'b # c' # d\ngit add vibegate && $ vibegate e > f`;
  expect(commandsIn(shell)).toEqual([['a', 'b # c'], ['e']]);
});

test('every command in a code block of the docs parses', async () => {
  const shown = git(ROOT, 'ls-files', '*.md')
    .split('\n')
    .filter((page) => PAGE.test(page))
    .flatMap((page) =>
      [...readText(ROOT, page).matchAll(CODE_BLOCK)]
        .flatMap(([, shell = '']) => commandsIn(shell))
        .map((args) => ({ page, args })),
    );
  const refused = [];
  for (const { page, args } of shown) {
    const { exitCode, printed } = await parse(args);
    if (exitCode !== 0) refused.push(`${page}: vibegate ${args.join(' ')}: ${printed}`);
  }
  expect(shown.length).toBeGreaterThan(40);
  expect(refused).toEqual([]);
});

test.each(walk(createProgram()).map(fullName))('%s has help, with examples that parse', async (name) => {
  const { printed } = await parse([...name.split(' ').slice(1), '--help']);
  const examples = commandsIn(/^Example.*:\n((?: {2}.*\n)+)/m.exec(printed)[1]);
  expect(examples).not.toEqual([]);
  for (const args of examples) {
    expect(await parse(args)).toMatchObject({ printed: '', ran: expect.stringMatching(`^${name}`) });
  }
});

test("the top-level help has every command in a group, and a newcomer's first", async () => {
  const { printed } = await parse(['--help']);
  const listed = printed.slice(0, printed.indexOf('Options:')).match(/(?<=^ {2})\w+/gm);
  expect(listed.slice(0, 3)).toEqual(['demo', 'init', 'doctor']);
  expect(listed.toSorted()).toEqual(
    createProgram()
      .commands.map((each) => each.name())
      .toSorted(),
  );
  expect(printed).not.toContain('More:');
});

test.each([
  ['docter', 'doctor'],
  ['help docter', 'doctor'],
  ['ledger chek', 'check'],
  ['gate odd', 'odds'],
  ['bench genrate', 'generate'],
  ['night --dryrun', '--dry-run'],
  ['check a.ts --libary ui', '--library'],
  ['night --policy stirct', 'strict'],
  ['run --persona Naive', 'naive'],
  ['bench --signal tests', 'test'],
])('"%s" is refused, and %s suggested', async (line, meant) => {
  const printed = expect.stringMatching(`Did you mean "?${meant}"?\\?`);
  expect(await parse(line.split(' '))).toMatchObject({ printed, ran: undefined });
});

test('a required flag is still required', async () => {
  const printed = expect.stringContaining("required option '--library <package>'");
  expect(await parse(['check', 'a.ts'])).toMatchObject({ printed, ran: undefined });
});

test('only a name that is close is suggested', () => {
  const known = ['api', 'claude', 'timeoutMinutes', 'passEnv'];
  const typed = ['claude-code', 'timeout', 'pass_env', 'aip', 'aider', 'x', ''];
  const meant = ['claude', 'timeoutMinutes', 'passEnv', 'api', undefined, undefined, undefined];
  expect(typed.map((word) => findClosest(word, known))).toEqual(meant);
});

test.each([
  [{ target: [], library: { package: 'ui' } }, 'targets'],
  [{ targets: [{ docs: { comand: 'x' } }] }, 'command'],
  [{ targets: [], ledger: { overall: { colums: {} } } }, 'columns'],
  [{ targets: [], preview: { browsr: 'x' } }, 'browser'],
  [{ targets: [], gate: { policy: 'stict' } }, 'strict'],
  [{ sandbox: { mode: 'require' } }, 'required'],
  [{ tune: { heldout: [] } }, 'heldOut'],
  [{ tune: { guide: { file: 'a', blok: {} } } }, 'block'],
  [{ repro: { stat: 'x' } }, 'start'],
  [{ regres: {} }, 'regress'],
])('the config %j gets the suggestion %s', (config, meant) => {
  expect(() => checkAnyConfig(config, 'file')).toThrow(`Did you mean "${meant}"?`);
});

test('bench and regress configs, strategies and drivers get suggestions too', async () => {
  const saved = (config) => join(tempFolder({ 'a.json': JSON.stringify(config) }), 'a.json');
  await expect(loadBenchConfig(saved({ agents: { symbl: 'x' } }))).rejects.toThrow('mean "symbol"');
  await expect(loadSettings(saved({ regress: { command: 'x', bucket: {} } }))).rejects.toThrow(
    'mean "buckets"',
  );
  await expect(loadSettings(saved({ regres: {} }))).rejects.toThrow('mean "regress"');
  const bench = await loadBenchConfig(undefined);
  expect(() => benchSettings(bench, { strategies: ['adaptve'] })).toThrow('mean "adaptive"');
  await expect(openAgentWith({}, { agent: 'cluade:opus' }, {})).rejects.toThrow('mean "claude"');
});

test("a slip in a prompt's key is an error if the key is required, and otherwise a warning", async () => {
  await expect(loadPrompts([{ id: 'a', promt: 'Build.' }], 'file')).rejects.toThrow('mean "prompt"');
  const warnings = [];
  const prompts = [{ id: 'a', prompt: 'Build.', expectedComponent: [], complexity: 'low' }];
  await loadPrompts(prompts, 'file', (warning) => warnings.push(warning));
  expect(warnings).toEqual([expect.stringContaining('mean "expectedComponents"')]);
});

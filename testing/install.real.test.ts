import { mkdtempSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { publint } from 'publint';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packCli } from '../packaging/pack-cli.ts';
import { git, readText, ROOT, tempFolder, TSCONFIG, writeFiles } from './folders.ts';
import { ASTRYX_NODE, REGISTRY_ENV, requireParts } from './real.ts';

const { version } = JSON.parse(readText(ROOT, 'package.json'));
const NEWER = 'the newer Node';
const NODES = { 'this Node': process.execPath, [NEWER]: ASTRYX_NODE };

const sources = { 'the tarball': '', git: '' };
let folder: string;

beforeAll(async () => {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'vibegate-install-')));
  sources['the tarball'] = await packCli(folder);
  // A repository of the working tree, so that what is not committed yet is tested too.
  const repository = join(folder, 'repository.git');
  git(folder, 'init', '--quiet', '--bare', repository);
  git(ROOT, `--git-dir=${repository}`, '--work-tree=.', 'add', '--all');
  git(ROOT, `--git-dir=${repository}`, '--work-tree=.', 'commit', '--quiet', '--message=Working tree');
  sources.git = `git+${pathToFileURL(repository).href}`;
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** A project that has Vibegate by npm alone, with nothing of the workspace on its PATH. */
async function install(source, node) {
  const cwd = tempFolder({ 'package.json': JSON.stringify({ private: true, type: 'module' }) });
  const outside = process.env.PATH.split(delimiter).filter((path) => !/node_modules|pnpm/.test(path));
  const env = {
    ...Object.fromEntries(
      Object.entries(process.env).filter(
        ([name]) => !/^(p?npm_|NODE_PATH)/.test(name) || /registry/.test(name),
      ),
    ),
    PATH: [dirname(node), ...outside].join(delimiter),
  };
  const run = (program, ...args) => execa(program, args, { cwd, env, extendEnv: false });
  await execa('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', source], {
    cwd,
    env: { ...env, ...REGISTRY_ENV },
    extendEnv: false,
  });
  return { cwd, run, vibegate: (...args) => run(join(cwd, 'node_modules/.bin/vibegate'), ...args) };
}

test.for([
  ['the tarball', 'this Node'],
  ['git', NEWER],
])('npm installs a command from %s, which runs the demo on %s', expectDemo);
test.for([
  ['the tarball', NEWER],
  ['git', 'this Node'],
])('npm installs a command from %s, which runs the demo on %s', { tags: ['thorough'] }, expectDemo);

async function expectDemo([way, node], { skip }) {
  if (node === NEWER) requireParts(skip, 'astryxNode');
  const { cwd, vibegate } = await install(sources[way], NODES[node]);

  expect((await vibegate('--version')).stdout).toBe(version);
  const night = JSON.parse((await vibegate('demo', '--dir', join(cwd, 'demo'), '--json')).stdout);
  expect(night.failures.map(({ signature, outcome }) => [signature, outcome])).toEqual([
    ['unknown-prop:Banner.tone', 'fixed'],
    ['bad-prop-value:TextField.error', 'commented'],
  ]);
  expect(readText(night.report)).toContain('Banner.tone');
}

test('the installed command is small and passes publint, and can set up, audit and render', async ({
  skip,
}) => {
  requireParts(skip, 'chromium');
  const { cwd, run, vibegate } = await install(sources['the tarball'], process.execPath);

  const bytes = readdirSync(join(cwd, 'node_modules'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, entry) => sum + statSync(join(entry.parentPath, entry.name)).size, 0);
  expect(bytes).toBeLessThan(150e6);
  const { messages } = await publint({ pkgDir: join(cwd, 'node_modules/vibegate'), pack: false });
  expect(messages.filter(({ type }) => type === 'error')).toEqual([]);

  const library = join(cwd, 'library');
  writeFiles(library, {
    'package.json': JSON.stringify({ name: 'tiny', version: '1.0.0', types: 'index.d.ts' }),
    'index.d.ts': 'export function greet(options: { name: string }): string;\n',
    'README.md': "```ts\nimport { greet } from 'tiny';\n\ngreet({ name: 'Ada', loud: true });\n```\n",
  });
  git(library, 'init', '--quiet', '--initial-branch=main');
  git(library, 'add', '--all');
  git(library, 'commit', '--quiet', '--message=Start');
  const inLibrary = (...args) =>
    run('sh', '-c', 'cd library && exec ../node_modules/.bin/vibegate "$@"', 'sh', ...args);
  await inLibrary('init', '--agent', 'command:true', '--workflow');
  await expect(inLibrary('audit')).rejects.toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('`loud`'),
  });

  const compile = () =>
    run('npx', 'tsc', '--noEmit', '--strict', '--module', 'nodenext', 'library/vibegate.config.ts');
  await compile();
  const config = readText(library, 'vibegate.config.ts');
  writeFiles(library, { 'vibegate.config.ts': config.replace('subject: true', 'subjet: true') });
  await expect(compile()).rejects.toMatchObject({ stdout: expect.stringContaining("'subjet'") });

  writeFiles(cwd, {
    'tsconfig.json': TSCONFIG,
    'page.tsx': 'export default () => <button />;\n',
  });
  await expect(vibegate('check', 'page.tsx', '--library', 'react', '--render')).rejects.toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('button-name'),
  });
});

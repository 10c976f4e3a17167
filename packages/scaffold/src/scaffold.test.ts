import { chmodSync, existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import {
  git,
  readText,
  ROOT,
  snapshot,
  tempFolder,
  tempRepository,
  writeFiles,
} from '../../../testing/folders.ts';
import { scaffold } from './index.ts';

const json = JSON.stringify;
const TYPED = {
  'package.json': json({ name: 'sums', types: 'index.d.ts', files: ['index.d.ts'] }),
  'index.d.ts': 'export {};',
};
const evaluate = (text) =>
  new Function(
    text
      .replace(/import type.*/, '')
      .replace('export default', 'return')
      .replace(' satisfies Config', ''),
  )();
const loadConfig = async (file) =>
  file.endsWith('.json') ? JSON.parse(readText(file)) : evaluate(readText(file));
const init = (folder, options = {}) => scaffold({ folder, searchPath: '', loadConfig, ...options });
const created = ({ files }) => files.filter(({ action }) => action === 'create').map(({ path }) => path);

test('it writes only the keys that differ from the defaults, and a second run changes nothing', async () => {
  const root = tempRepository({ ...TYPED, 'Readme.md': '# Sums' });
  git(root, 'branch', '--move', 'master');
  git(root, 'config', 'user.name', `Zoë "Z" O'Neil`);
  git(root, 'config', 'user.email', 'zoe@example.com');
  const before = snapshot(root);
  const planned = await init(root, { dryRun: true });
  expect(snapshot(root)).toEqual(before);
  expect(await init(root)).toEqual(planned);
  expect(await loadConfig(join(root, 'vibegate.config.ts'))).toEqual({
    library: { package: 'sums', branch: 'master' },
    targets: [
      {
        name: 'sums',
        subject: true,
        project: 'vibegate/starter',
        entry: 'src/main.ts',
        docs: { files: ['Readme.md'] },
      },
    ],
    prompts: 'vibegate/prompts.yaml',
    agent: 'handoff',
    author: { name: `Zoë "Z" O'Neil`, email: 'zoe@example.com' },
  });
  writeFiles(root, { '.vibegate/runs/one': '' });
  expect(git(root, 'status', '--porcelain', '--untracked-files=all').split('\n').toSorted()).toEqual(
    created(planned)
      .map((path) => `?? ${path}`)
      .toSorted(),
  );

  const written = snapshot(root);
  expect(created(await init(root))).toEqual([]);
  expect(snapshot(root)).toEqual(written);
});

test("it keeps a file or a broken link that is in its way, and adds no starter to a config of the user's own", async () => {
  const root = tempRepository({
    ...TYPED,
    'vibegate/prompts.yaml': 'mine',
    'vibegate/starter/other': '',
    '.gitignore': '.vibegate/',
  });
  symlinkSync('nowhere', join(root, 'vibegate/starter/README.md'));
  expect(created(await init(root))).toEqual(['vibegate/starter/tsconfig.json', 'vibegate.config.ts']);
  expect(readText(root, 'vibegate/prompts.yaml')).toBe('mine');
  expect(existsSync(join(root, 'vibegate/starter/nowhere'))).toBe(false);

  rmSync(join(root, 'vibegate'), { recursive: true });
  rmSync(join(root, 'vibegate.config.ts'));
  writeFiles(root, {
    'vibegate.config.json': json({
      library: { package: 'sums' },
      targets: [{ project: 'env' }],
      prompts: [],
    }),
  });
  expect(created(await init(root))).toEqual([]);
});

test("a later workflow is the only new file, with the config's package and agent", async () => {
  const root = tempRepository({
    'package.json': json({ private: true, packageManager: 'pnpm@9.1.0+sha512.abc' }),
    'pnpm-workspace.yaml': 'packages: [libs/*]',
    'pnpm-lock.yaml': '',
    'libs/a/package.json': json({ name: 'a' }),
    'libs/b/package.json': json({ name: 'b' }),
    'libs/b/index.d.ts': '',
  });
  git(root, 'remote', 'add', 'origin', 'https://me:hunter2@github.com/acme/b.js.git');
  const programs = tempFolder({
    codex: '#!/bin/sh\ntouch "$0.started"',
    opencode: '',
    claude: 'not executable',
  });
  for (const name of ['codex', 'opencode']) chmodSync(join(programs, name), 0o755);
  const first = await init(join(root, 'libs/b'), { searchPath: programs });
  expect(first.found).toMatchObject({
    agent: 'codex',
    installedAgents: ['codex', 'opencode'],
    github: 'acme/b.js',
  });
  expect(first.next[0].command).toBe('cd ../..');
  expect(json(first)).not.toContain('hunter2');
  expect(existsSync(join(programs, 'codex.started'))).toBe(false);
  expect(await loadConfig(join(root, first.config))).not.toHaveProperty('forge');

  const second = await init(root, { workflow: true });
  expect(created(second)).toEqual(['.github/workflows/vibegate.yml']);
  const workflow = readText(root, '.github/workflows/vibegate.yml');
  expect(parse(workflow).env.INSTALL).toBe(
    'npm install --global pnpm@9.1.0 @openai/codex && pnpm install --frozen-lockfile',
  );
  expect(workflow).toContain('OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}');
  expect(workflow).not.toMatch(/anthropic/i);
  expect(json(second.next)).toContain("forge: { github: 'acme/b.js' }");
  await expect(init(root, { package: 'a' })).rejects.toThrow('is for b, and not for a');
});

test('each step can be taken as it is written, and in that order', async () => {
  const root = tempRepository(TYPED);
  writeFiles(root, { 'node_modules/.bin/vibegate': '' });
  git(root, 'remote', 'add', 'origin', 'git@github.com:acme/sums.git');
  const { next } = await init(root, { workflow: true });
  expect(next.slice(0, 4).map(({ command, purpose }) => command ?? purpose)).toEqual([
    'npx vibegate audit',
    expect.stringMatching(/^git add /),
    expect.stringContaining('set GITHUB_TOKEN'),
    'npx vibegate doctor',
  ]);
});

test('the workflow that it starts from is the example', () => {
  expect(readText(ROOT, 'packages/scaffold/templates/vibegate.yml')).toBe(
    readText(ROOT, 'examples/github-actions/vibegate.yml'),
  );
});

test('a repository with no commit and no docs is set up, and told of both', async () => {
  const root = tempFolder(TYPED);
  git(root, 'init', '--quiet', '--initial-branch=trunk');
  const { found, notes } = await init(root);
  expect(found).toMatchObject({ branch: 'trunk', docs: [], build: null });
  expect(notes.join('\n')).toMatch(/no commits yet[^]*No README or Markdown docs/);
});

test.each([
  [null, {}, /is not in a git repository/],
  [{}, {}, /There is no package.json/],
  [
    { 'package.json': '{ "name": "a", }' },
    {},
    /package.json is not valid JSON.*no comments or trailing commas/,
  ],
  [{ 'package.json': json({ name: 'a' }), 'index.js': '' }, {}, /a ships no types/],
  [{ 'package.json': json({ name: 'a', types: 'dist/a.d.ts' }) }, {}, /no "build" script/],
  [{ ...TYPED, vibegate: 'a script' }, {}, /vibegate to be a folder/],
  [TYPED, { agent: 'opencode' }, /Expected the agent to be/],
])('%j with %j is refused, and nothing is written', async (files, options, message) => {
  const root = tempFolder(files ?? {});
  if (files) git(root, 'init', '--quiet');
  const before = snapshot(root);
  await expect(init(root, options)).rejects.toThrow(message);
  expect(snapshot(root)).toEqual(before);
});

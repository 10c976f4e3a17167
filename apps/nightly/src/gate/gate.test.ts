import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AUTHOR, git, tempFolder, tempRepository, writeFiles } from '../../../../testing/folders.ts';
import { gateRefs } from '@vibegate/debugger';
import { createAgent } from '@vibegate/agents';
import { loadConfig } from '../config/load-config.ts';
import { vibegate, vibegateJson } from '../testing/cli.ts';

const signature = 'bad-call:add';
const guide = (call) => ({ 'starter/README.md': `import { add } from 'sums'; export default ${call};` });
const SCRIPTED_AGENT = 'command:cp README.md main.ts';

/** The scripted agent copies the guide, which is wrong in the first commit and right in the second. */
function library() {
  const cwd = tempRepository({
    'package.json': '{ "name": "sums", "types": "index.d.ts", "files": ["index.d.ts"] }',
    'index.d.ts': 'export function add(a: number, b: number): number;',
    'starter/tsconfig.json': '{ "compilerOptions": { "lib": ["es2023"] } }',
    ...guide('add(1)'),
    'vibegate.config.json': JSON.stringify({
      library: { package: 'sums' },
      targets: [{ name: 'sums', subject: true, project: 'starter', entry: 'main.ts' }],
      prompts: [{ id: 'add', prompt: 'Add two numbers.' }],
      author: AUTHOR,
      agent: SCRIPTED_AGENT,
      gate: { policy: 'once' },
    }),
  });
  commit(cwd, guide('add(1, 2)'));
  return cwd;
}

function commit(cwd, files) {
  writeFiles(cwd, files);
  git(cwd, 'commit', '--all', '--message=Change');
}

async function gateIn(cwd, request) {
  const { settings } = await loadConfig(join(cwd, 'vibegate.config.json'));
  const agent = await createAgent(SCRIPTED_AGENT, { baseFolder: cwd });
  return gateRefs(
    settings,
    { signature, prompts: ['add'], policy: 'once', ...request },
    { agent, log: () => {} },
  );
}

const gateArgs = (...args) => ['gate', '--prompt', 'add', '--signature', signature, ...args];

test('the gate resolves a fix between two refs, and leaves nothing but its runs', async () => {
  const cwd = library();
  const args = gateArgs('--before', 'HEAD~1', '--after', 'main', '--after-trials', '2');
  expect(await vibegateJson(args, { cwd })).toMatchObject({
    verdict: 'resolved',
    before: [{ summary: '1 of 1' }],
    after: [{ summary: '0 of 2' }],
    commits: { before: git(cwd, 'rev-parse', 'HEAD~1'), after: git(cwd, 'rev-parse', 'HEAD') },
  });
  expect(readdirSync(join(cwd, '.vibegate'))).toEqual(['journal', 'runs']);
  expect(readdirSync(join(cwd, '.vibegate/journal'))).toEqual([]);
  expect(git(cwd, 'worktree', 'list').split('\n')).toHaveLength(1);
});

test('a change that leaves the error exits 1', async () => {
  const cwd = library();
  commit(cwd, guide('add(2)'));
  expect(await vibegate(gateArgs('--before', 'HEAD~2', '--after', 'HEAD'), { cwd })).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('`bad-call:add`: unresolved'),
  });
});

test('loosened types are refused by name and exit 2, unless the change is declared to touch them', async () => {
  const cwd = library();
  commit(cwd, { ...guide('add(1)'), 'index.d.ts': 'export function add(a: number, b?: number): number;' });
  expect(await vibegate(gateArgs('--before', 'HEAD~2', '--after', 'HEAD'), { cwd })).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining('More than the fix changed: library types was'),
  });
  expect(await gateIn(cwd, { before: 'HEAD~2', after: 'HEAD', touches: ['library types'] })).toMatchObject({
    verdict: 'resolved',
  });
});

test('with nothing changed, the error is only reproduced', async () => {
  expect(await gateIn(library(), { before: 'HEAD~1' })).toMatchObject({ verdict: 'reproduced', after: [] });
});

test('bad input is named before anything is built', async () => {
  const cwd = library();
  for (const [request, message] of [
    [{ after: 'typo' }, /Expected "typo" to name a commit/],
    [{ watch: ['sub'] }, /no prompt "sub". The prompts are: add/],
    [{ target: 'html' }, /no target "html". The targets are: sums/],
    [{ signature: 'add' }, /Expected a signature of the form/],
  ]) {
    await expect(gateIn(cwd, request)).rejects.toThrow(message);
  }
});

test('gate odds needs no config, and reads --before and --after as rates', async () => {
  const args = 'gate odds --policy strict --before 1 --after 0% --attempts 3 --simulations 10'.split(' ');
  expect(await vibegateJson(args, { cwd: tempFolder() })).toMatchObject({ ships: 1, meanTrials: 10 });
});

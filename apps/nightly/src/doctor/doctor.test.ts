import { chmodSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { runChecks } from '@vibegate/doctor';
import { expect, test, vi } from 'vitest';
import { git, tempFolder, TSCONFIG, writeFiles } from '../../../../testing/folders.ts';
import { vibegate } from '../testing/cli.ts';
import { byTitle, everythingIn, soundLibrary, TARGET } from '../testing/doctor.ts';
import { loadSetup } from './load-setup.ts';

const like = (pattern) => expect.stringMatching(pattern);
const QUIET = { log() {}, result() {} };
// Without a repository nothing is built, so the other checks are quick.
const NO_REPOSITORY = { library: { package: 'sums', repository: 'nowhere' } };

async function examine(folder, flags = {}) {
  await using setup = await loadSetup({ config: join(folder, 'vibegate.config.json'), ...flags }, QUIET);
  return byTitle(await runChecks(setup, QUIET));
}

function programs(scripts) {
  const folder = tempFolder();
  for (const [name, script] of Object.entries(scripts)) {
    writeFiles(folder, { [name]: `#!/bin/sh\n${script}\n` });
    chmodSync(join(folder, name), 0o755);
  }
  return folder;
}

test('a sound set-up exits 0, with no agent started and nothing changed', async () => {
  const mark = join(tempFolder(), 'started');
  const cwd = soundLibrary(
    {
      library: { package: 'sums', build: 'touch built', test: 'test -f built' },
      agent: 'command:sh agent.sh',
      sandbox: { mode: 'off' },
    },
    { 'agent.sh': `touch '${mark}'` },
  );
  const before = everythingIn(cwd);
  const { exitCode, stdout } = await vibegate(['doctor', '--json'], { cwd });
  const checkup = JSON.parse(stdout);
  const having = (status) =>
    checkup.checks.filter((check) => check.status === status).map(({ name }) => name);

  expect(exitCode).toBe(0);
  expect(having('ok').join(' ')).toBe(
    'git config prompts plan work-folder agent repository uncommitted build tests starter compiler docs allowed-paths fairness forge',
  );
  expect(having('warning')).toEqual(['sandbox']);
  expect(having('not-checked')).toEqual(['browser', 'agent-key', 'ledger']);
  expect(checkup.counts).toEqual({ ok: 16, warning: 1, failed: 0, 'not-checked': 3 });
  expect(everythingIn(cwd)).toEqual(before);
  expect(existsSync(mark)).toBe(false);
});

test('a machine with no tools exits 1, and what needs them is not passed', async () => {
  const cwd = soundLibrary({ sandbox: { mode: 'required' }, preview: { browser: './none' }, agent: 'codex' });
  const env = { PATH: tempFolder(), CODEX_API_KEY: '', OPENAI_API_KEY: '' };
  const { exitCode, stdout } = await vibegate(['doctor', '--json'], { cwd, env });
  expect(exitCode).toBe(1);
  expect(byTitle(JSON.parse(stdout))).toMatchObject({
    git: like(/^failed: .*Install it/),
    sandbox: like(/^failed: The sandbox is required, but bubblewrap/),
    browser: like(/^failed: .*Install Chromium/),
    agent: like(/^failed: .*not on PATH.*\n.*needs a key/),
    repository: 'not-checked: It needs git.',
    'compiler sums': 'not-checked: It needs the repository.',
    forge: 'not-checked: It needs git.',
  });
});

test('a config that is not valid exits 2, and the machine is checked all the same', async () => {
  const env = { PATH: programs({ git: 'echo git version 2.20.1' }), VIBEGATE_BROWSER: '/no/browser' };
  const { exitCode, stdout } = await vibegate(['doctor'], { cwd: soundLibrary({ agnet: 'x' }), env });
  expect(exitCode).toBe(2);
  expect(stdout).toMatch(/^warning +git\n.*2\.31 or later/m);
  expect(stdout).toMatch(/^warning +sandbox\n +Agents would run unconfined/m);
  expect(stdout).toMatch(/^FAILED +config\n.*\n.*Did you mean "agent"\?/m);
  expect(stdout).toMatch(/^not checked +compiler +It needs a valid config/m);
  expect(stdout).not.toMatch(/^ok/m);
});

test('each fault of a config is told, and hides no other', async () => {
  const changes = { prompts: 'none.yaml', workFolder: 'README.md', agent: undefined, tracker: 4 };
  expect(await examine(soundLibrary({ ...NO_REPOSITORY, ...changes }))).toMatchObject({
    prompts: like(/^failed: .*none\.yaml does not exist/),
    plan: 'not-checked: It needs the prompts.',
    'work-folder': like(/^failed: .*is a file/),
    agent: like(/^failed: No agent is set/),
    repository: like(/^failed: .*nowhere does not exist.*library\.repository/),
    tracker: like(/^failed: .*no such issue/),
  });
});

test("an agent's program is asked only for its version, and its key is named but not shown", async () => {
  const codex = '[ "$1" = --version ] && echo 1.2.3';
  vi.stubEnv('PATH', programs({ codex }) + delimiter + process.env['PATH']);
  vi.stubEnv('CODEX_API_KEY', 'a-dummy-key');
  const checks = await examine(soundLibrary({ ...NO_REPOSITORY, caps: { cost: 5 } }), { agent: 'codex' });
  expect(checks).toMatchObject({
    agent: like(/^ok: codex: version 1\.2\.3/),
    'agent-key': like(/^ok: .*CODEX_API_KEY.*untried/),
    plan: like(/^failed: .*Cap the trials instead/),
  });
  expect(JSON.stringify(checks)).not.toContain('a-dummy-key');
});

test.each([
  ['command:./none.sh', /^failed: .*none\.sh does not exist/],
  ['command:cd x && run', /^not-checked: Only a shell can tell/],
  ['replay:none', /^failed: /],
])('the agent %s is not passed', async (agent, expected) => {
  expect((await examine(soundLibrary({ ...NO_REPOSITORY, agent }))).agent).toMatch(expected);
});

test.each([
  [{ branch: 'master' }, /no branch master.*\(main\)/],
  [{ repository: 'starter' }, /is a folder inside the repository/],
])('the repository %j is explained', async (library, expected) => {
  const checks = await examine(soundLibrary({ library: { package: 'sums', ...library } }));
  expect(checks.repository).toMatch(expected);
  expect(checks.build).toBe('not-checked: It needs the repository.');
});

test('a build that fails stops what needs it, and work that is not on the branch is named', async () => {
  const folder = soundLibrary({ library: { package: 'sums', build: 'echo broken; exit 3' } });
  git(folder, 'switch', '--quiet', '--create', 'draft');
  git(folder, 'commit', '--quiet', '--allow-empty', '--message=Go on');
  writeFiles(folder, { 'README.md': 'New.', 'node_modules/a.js': '' });
  expect(await examine(folder)).toMatchObject({
    uncommitted: like(/^warning: .*changes to README\.md\. .*\n.*1 commit that main lacks/),
    build: like(/^failed: [^]*broken[^]*Correct library\.build/),
    'compiler sums': 'not-checked: It needs the build.',
    'docs sums': like(/^ok: /),
    fairness: like(/^not-checked: /),
  });
});

test("one target's fault hides no other's, and is laid on the part that has it", async () => {
  const other = (name, more) => ({ name, project: 'starter', entry: 'main.ts', ...more });
  const folder = soundLibrary(
    {
      library: { package: 'sums', test: 'exit 1' },
      targets: [
        { ...TARGET, docs: { files: ['docs/*.md'] } },
        other('blind', { project: 'blind' }),
        other('bare', { project: 'bare' }),
        other('new', { project: 'new' }),
        other('set', { setup: 'exit 1' }),
        other('typeless', { project: 'typeless', nodeModules: 'bare' }),
        other('empty', { nodeModules: 'none' }),
      ],
      prompts: [{ id: 'add', prompt: 'Call `add`.', expectedComponents: ['add'] }],
    },
    {
      'typeless/tsconfig.json': '{ "compilerOptions": { "types": ["node"] } }',
      'blind/tsconfig.json': '{ "compilerOptions": { "noCheck": true } }',
      'bare/README.md': 'Build.',
    },
  );
  writeFiles(folder, { 'new/tsconfig.json': TSCONFIG });
  expect(await examine(folder)).toMatchObject({
    tests: like(/^failed: .*status 1/),
    'compiler sums': like(/^ok: /),
    'docs sums': like(/^failed: .*docs\/\*\.md.*matches none/),
    'allowed-paths sums': 'not-checked: It needs the docs.',
    'compiler blind': like(/^failed: .*passes a known-bad file/),
    'compiler bare': like(/^failed: .*expected bare\/tsconfig\.json/),
    'compiler typeless': like(/^failed: [^]*Install them there/),
    'starter new': like(/^failed: new is not committed on main/),
    'starter set': like(/^failed: The setup command[^]*Correct the target's setup/),
    'compiler set': 'not-checked: It needs the starter.',
    'starter empty': like(/^failed: .*Install them first/),
    fairness: like(/^failed: .*names its expected add\./),
  });
});

test('a docs command passes only once it has printed a page', async () => {
  const subject = (name, command) => ({ ...TARGET, name, docs: { command } });
  const folder = soundLibrary(
    {
      targets: [subject('good', 'sh docs.sh'), subject('mute', 'true'), subject('broken', 'false'), TARGET],
      allowedPaths: ['starter/README.md'],
    },
    { 'starter/docs.sh': 'echo The sum of two numbers is returned.' },
  );
  expect(await examine(folder)).toMatchObject({
    'docs good': like(/^ok: .*has a page for add/),
    'allowed-paths good': like(/^warning: .*none of the files.*starter\/docs\.sh/),
    'docs mute': like(/^warning: .*no page for add/),
    'allowed-paths mute': like(/^not-checked: /),
    'docs broken': like(/^warning: .*does not work with --help/),
    'allowed-paths sums': like(/^warning: .*README\.md is outside allowedPaths/),
  });
});

test("a docs command that would stop the night has failed, as has an agent's program that no starter brings", async () => {
  const targets = [{ ...TARGET, guide: 'AGENTS.md', setup: 'true', docs: { command: 'false' } }];
  expect(await examine(soundLibrary({ targets, agent: 'command:./agent.sh' }))).toMatchObject({
    agent: like(/^failed: .*the starter of sums has no \.\/agent\.sh/),
    'starter sums': like(/^warning: .*no guide in AGENTS\.md/),
    'docs sums': like(/^failed: [^]*Correct docs\.command/),
  });
});

test("a local ledger that lacks the config's columns has failed", async () => {
  const folder = soundLibrary(NO_REPOSITORY);
  await using setup = await loadSetup({ config: join(folder, 'vibegate.config.json') }, QUIET);
  const forge = await setup.forge.open({ write: true });
  const { ledger, author } = setup.night.settings;
  await forge.editWikiPage(ledger.page, { change: () => '# Scores\n', author, message: 'Start' });
  expect(byTitle(await runChecks(setup, QUIET)).ledger).toMatch(/^failed: [^]*Overall[^]*edit either/);
});

test('a config with no night has its own work checked', async () => {
  const config = { agent: 'handoff', tune: {}, repro: {}, regress: { command: 'true' } };
  const checks = await examine(soundLibrary({}, { 'vibegate.config.json': JSON.stringify(config) }));
  expect(checks).toMatchObject({
    tune: like(/^failed: .*tune\.guide/),
    repro: like(/^ok: main of /),
    'repro-commands': like(/^not-checked: /),
    regress: like(/^not-checked: /),
  });
  expect(checks).not.toHaveProperty('build');
});

import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { git, readText, ROOT } from '../../../../testing/folders.ts';
import { useGitea } from '../../../../testing/gitea.ts';
import { ACTIONLINT, requireParts } from '../../../../testing/real.ts';
import { createShell, filesHolding, KEY_SHAPED, lanternOnGitea } from '../testing/lantern-on-gitea.ts';
import { playWorkflow, WORKFLOW_FILE } from '../testing/play-workflow.ts';

const DATE = '2026-03-01';
const ONE_NIGHT = {
  nights: ['closed'],
  closingComments: 1,
  pullRequests: [['documentation']],
  concerns: 1,
  rows: 2,
};
const gitea = useGitea();

test('actionlint passes every workflow', async ({ skip }) => {
  requireParts(skip, 'actionlint');
  const own = join(ROOT, '.github/workflows');
  const files = [WORKFLOW_FILE, ...readdirSync(own).map((name) => join(own, name))];
  expect(await execa(ACTIONLINT, files, { cwd: ROOT, reject: false })).toMatchObject({
    exitCode: 0,
    stdout: '',
  });
});

test("the user's workflow does a whole night and keeps the token, and its safety net changes nothing", async ({
  skip,
}) => {
  requireParts(skip, 'gitea', 'bubblewrap', 'jq');
  const { source, forge, token, furnish, contents, outcome } = await lanternOnGitea(await gitea(), {
    config: { passEnv: ['ANTHROPIC_API_KEY'] },
  });
  await furnish();
  // The checkouts are then shallow.
  git(source, 'commit', '--quiet', '--allow-empty', '--message=Go on');
  await forge.pushBranch('main', { gitFolder: source, commit: 'main' });
  const key = 'a-dummy-key-of-no-known-shape';
  const given = {
    'github.token': token,
    'github.run_attempt': '1',
    'inputs.date': DATE,
    'secrets.ANTHROPIC_API_KEY': key,
  };

  const night = await playWorkflow(source, given);
  expect(night.commands.join()).toBe(
    'vibegate run --dry-run,vibegate run --shard,vibegate run --shard,vibegate merge,vibegate debug',
  );
  expect(await outcome(DATE)).toEqual(ONE_NIGHT);
  const [{ head }] = await forge.listPullRequests();
  expect(await forge.readBranchFile(head, 'lantern/src/Banner.doc.mjs')).toContain("name: 'status'");

  expect(readText(night.artifacts, `report-${DATE}-1`, `${DATE}.html`)).toContain('unknown-prop:Banner.tone');

  const secrets = [token, btoa(`x-access-token:${token}`), key];
  const pushed = Object.values(await forge.readBranchFiles(`vibe-test/nightly-${DATE}`, () => true)).join();
  expect(pushed).toContain('ANTHROPIC_API_KEY=[redacted]');
  expect([...secrets, KEY_SHAPED].filter((text) => (pushed + night.output).includes(text))).toEqual([]);
  expect([...filesHolding(night.root, secrets), ...filesHolding(night.artifacts, [KEY_SHAPED])]).toEqual([]);

  const before = await contents();
  const safetyNet = await playWorkflow(source, given);
  expect(safetyNet.commands.join()).toBe('vibegate run --dry-run,vibegate run,vibegate debug');
  expect(existsSync(join(safetyNet.root, 'debug-1/library/.vibegate/runs'))).toBe(false);
  expect(await contents()).toEqual(before);
});

test('a night is previewed, then written once by two processes, and no trial is paid for twice', async ({
  skip,
}) => {
  requireParts(skip, 'gitea');
  const { source, token, furnish, contents, outcome } = await lanternOnGitea(await gitea(), {
    hasWikiPage: false,
    ledgerFile: { path: 'docs/scores.md', branch: 'trunk' },
  });
  await furnish();
  const shell = createShell();
  const vibegate = (args: string) =>
    shell(`vibegate ${args} --date ${DATE}`, source, { GITHUB_TOKEN: token });
  const attempts = () => readdirSync(join(source, '.vibegate/runs'), { recursive: true }).toSorted();
  const before = await contents();

  const previewed = {
    exitCode: 0,
    stderr: expect.stringMatching(/Would open the pull request[^]*\| \+\| 2026-03-01[^]*Would close/),
    stdout: expect.stringMatching(/^Fixed$[^]*nothing was written; add --write\.$/m),
  };
  expect(await vibegate('night --prompts maintenance')).toMatchObject(previewed);
  const page = () => readText(source, `.vibegate/reports/${DATE}.html`);
  expect(page()).toContain('unknown-prop:Banner.tone');
  expect(page()).not.toMatch(/\/pulls\/\d/);
  expect((await vibegate('report')).stderr).toContain('There is no night on the forge');
  const paidFor = attempts();
  // It takes the Runner's previewed night, and not the closing of it that was previewed too.
  expect(await vibegate('debug')).toMatchObject(previewed);
  expect(await contents()).toEqual(before);

  const both = await Promise.all([1, 2].map(() => vibegate('night --prompts maintenance --write --json')));
  expect(both.map(({ stdout, all }) => (stdout ? JSON.parse(stdout).status : all)).toSorted()).toEqual([
    'done',
    'nothing-to-do',
  ]);
  expect(await outcome(DATE)).toEqual({ ...ONE_NIGHT, concerns: 0 });
  expect(attempts()).toEqual(paidFor);
  expect(page()).toMatch(/\/pulls\/\d/);

  const written = await contents();
  expect(await vibegate('report --out again.html')).toMatchObject({ exitCode: 0 });
  expect([readText(source, 'again.html'), await contents()]).toEqual([page(), written]);
});

test('what the forge lacks is said before any trial, and a night with no results stays open', async ({
  skip,
}) => {
  requireParts(skip, 'gitea');
  const server = await gitea();
  const [noWiki, bare] = [await lanternOnGitea(server, { hasWikiPage: false }), await lanternOnGitea(server)];
  const shell = createShell();
  const reader = await server.createToken('owner', ['read:repository', 'read:issue', 'read:user']);
  const expectRefusal = async (args: string, { source }: typeof bare, token: string, message: RegExp) => {
    const { exitCode, all } = await shell(`vibegate ${args} --write`, source, { GITHUB_TOKEN: token });
    expect({ exitCode, all }).toEqual({ exitCode: 2, all: expect.stringMatching(message) });
    expect(existsSync(join(source, '.vibegate/runs'))).toBe(false);
  };
  await bare.forge.createIssue({ title: `Vibe test ${DATE}`, body: '', labels: ['vibe-test-nightly'] });

  await Promise.all([
    expectRefusal('debug', bare, 'not-the-token', /GITHUB_TOKEN/),
    expectRefusal('night', bare, reader, /contents: write/),
    expectRefusal('run', noWiki, server.token, /has no page yet.*or set ledger\.file/),
    expectRefusal(
      'run --dry-run',
      bare,
      server.token,
      /It would not run\n.*Open an issue labelled vibe-test-tracker/,
    ),
    expectRefusal(
      `debug --backlog --date ${DATE}`,
      bare,
      server.token,
      /2026-03-01 stays open: http.*\n.*no night\.json/,
    ),
  ]);
});

import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { listHandoffs } from '@vibegate/agents';
import { openGitHubForge, openLocalForge } from '@vibegate/github-io';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { git, readText, ROOT, tempFolder, writeFiles } from '../../../../testing/folders.ts';
import { useGitea } from '../../../../testing/gitea.ts';
import { requireParts } from '../../../../testing/real.ts';
import { vibegate, vibegateJson } from '../testing/cli.ts';

const gitea = useGitea();

const ANALYSIS = JSON.stringify({
  claim: { observe: 'status', request: 'GET /tools?page=3', expected: 200, actual: 404 },
});
const AGENT = `[ -z "$GITHUB_TOKEN" ] || exit 1
case $VIBEGATE_ROLE in
analyst) echo '${ANALYSIS}' ;;
reproducer)
  mkdir vibegate-repro
  echo 'await fetch(process.env.SERVICE_URL + "/tools?page=3")' > vibegate-repro/page.mjs
  echo '{"variations": [{"script": "page.mjs"}], "cause": {"file": "src/catalogue.mjs", "line": 7}}' > vibegate-repro/findings.json ;;
fixer) sed -i s/Math.round/Math.ceil/ src/catalogue.mjs ;;
esac
`;

async function example(change = (config) => config, env = {}) {
  const cwd = tempFolder({ 'agent.sh': AGENT });
  for (const name of ['service', 'reports', 'setup.sh']) {
    cpSync(join(ROOT, 'examples/repro', name), join(cwd, name), { recursive: true });
  }
  const { agent: _, ...config } = JSON.parse(readText(ROOT, 'examples/repro/vibegate.config.json'));
  const repro = {
    ...config.repro,
    repetitions: 2,
    setup: `[ -z "$GITHUB_TOKEN$PRIVATE" ] && ${config.repro.setup}`,
  };
  writeFiles(cwd, {
    'vibegate.config.json': JSON.stringify(change({ ...config, repro, agent: 'command:sh ./agent.sh' })),
  });
  await execa('sh', ['setup.sh'], { cwd, env });
  return cwd;
}

test("the example's model agents replay: the true report reproduces, and the mistaken one does not", async ({
  skip,
}) => {
  requireParts(skip, 'curl');
  const cwd = await example();
  const agent = ['--agent', `replay:${join(ROOT, 'examples/repro/recordings')}`];
  const [real, mistaken] = await Promise.all([
    vibegateJson(['repro', 'reports/last-page.md', '--fix', ...agent], { cwd }),
    vibegate(['repro', 'reports/server-error.md', '--json', ...agent], { cwd }),
  ]);

  expect(real).toMatchObject({ level: 5, replayed: true, cause: { file: 'src/catalogue.mjs', line: 7 } });
  expect(mistaken.exitCode).toBe(1);
  const { level, analysis, variations } = JSON.parse(mistaken.stdout);
  expect(level).toBe(0);
  expect(analysis.claim).toMatchObject({ observe: 'status', expected: 409, actual: 500 });
  expect(variations[0].runs.map(({ observed }) => observed)).toEqual([409, 409]);
});

test('a recorded reproduction replays at another commit of the same files, and posts only with --write', async () => {
  const [first, second] = [
    await example(),
    await example(undefined, { GIT_COMMITTER_DATE: '2020-01-01T00:00:00Z' }),
  ];
  const recordings = join(first, 'recordings');
  const env = { GITHUB_TOKEN: 'a-dummy-token', PRIVATE: 'yes' };
  const recorded = await vibegateJson(['repro', 'reports/last-page.md', '--fix', '--record', recordings], {
    cwd: first,
    env,
  });
  expect(recorded).toMatchObject({ level: 5, replayed: false, comment: null, pullRequest: null });

  const forge = openLocalForge(join(second, '.vibegate/forge'));
  const [heading, ...body] = readText(second, 'reports/last-page.md').split('\n');
  await forge.createIssue({ title: heading.slice(2), body: body.join('\r\n'), labels: [] });
  const replay = (...flags) =>
    vibegateJson(['repro', '1', '--agent', `replay:${recordings}`, ...flags], { cwd: second });
  expect(await replay()).toMatchObject({
    level: 4,
    replayed: true,
    commit: git(join(second, '.vibegate/repository'), 'rev-parse', 'HEAD'),
  });
  expect(await forge.listComments(1)).toEqual([]);
  const written = await replay('--fix', '--write');
  expect(written.commit).not.toBe(recorded.commit);
  expect(await forge.listComments(1)).toMatchObject([
    { url: written.comment, body: expect.stringContaining('Verdict 5') },
  ]);
  expect(await forge.listPullRequests()).toMatchObject([{ url: written.pullRequest.url, isDraft: true }]);
});

test('on Gitea, two invocations at once leave one comment and one draft pull request', async ({ skip }) => {
  requireParts(skip, 'gitea');
  const place = await (await gitea()).createRepository();
  const cwd = await example((config) => ({
    ...config,
    forge: { github: place.repository, baseUrl: place.baseUrl },
  }));
  const forge = openGitHubForge({ ...place, write: true, env: {} });
  const repository = join(cwd, '.vibegate/repository');
  await forge.pushBranch('main', {
    gitFolder: join(repository, '.git'),
    commit: git(repository, 'rev-parse', 'HEAD'),
  });
  const { number } = await forge.createIssue({ title: 'No page 3', body: 'It gives 404.', labels: [] });
  const invoke = () =>
    vibegateJson(['repro', String(number), '--fix', '--write'], { cwd, env: { GITHUB_TOKEN: place.token } });

  const [first, second] = await Promise.all([invoke(), invoke()]);
  expect([first.comment, first.pullRequest.url]).toEqual([second.comment, second.pullRequest.url]);
  expect(await forge.listComments(number)).toMatchObject([
    { body: expect.stringContaining(first.pullRequest.url) },
  ]);
  expect(await forge.listPullRequests()).toMatchObject([{ isDraft: true, state: 'open' }]);
});

test.each([
  [['reports/last-page.md', '--write'], {}, /not an issue's number/],
  [['reports/last-page.md', '--fix'], { regress: undefined }, /--fix needs tests/],
  [['reports/last-page.md'], { repro: undefined }, /no "repro" key/],
  [['7'], {}, /no issue 7/],
])('repro %j with %j is refused before any run', async (args, more, message) => {
  const cwd = await example((config) => ({ ...config, ...more }));
  expect(await vibegate(['repro', ...args], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(join(cwd, '.vibegate/runs'))).toBe(false);
});

test.each([
  ['a bug that is not there', {}, (agent) => agent.replaceAll('page=3', 'page=2'), 1],
  ['an agent that leaves nothing', {}, (agent) => agent.replace('reproducer)', 'nobody)'), 2],
  ['a service that never starts', { start: 'false' }, (agent) => agent, 2],
])('the exit status tells of %s', async (_, more, change, exitCode) => {
  const cwd = await example((config) => ({ ...config, repro: { ...config.repro, ...more } }));
  writeFiles(cwd, { 'agent.sh': change(AGENT) });
  expect(await vibegate(['repro', 'reports/last-page.md'], { cwd })).toMatchObject({ exitCode });
});

test.each([
  ['SIGINT', 'off'],
  ['SIGKILL', 'off'],
  ['SIGKILL', 'auto'],
])('the run shows in status, and %s stops its service with the sandbox %s', async (signal, mode) => {
  const cwd = await example((config) => ({ ...config, sandbox: { mode } }));
  const running = vibegate(['repro', 'reports/last-page.md', '--agent', 'handoff'], {
    cwd,
    env: { TMPDIR: tempFolder() },
  });
  onTestFinished(() => void running.kill());
  const nextTask = async () => {
    let tasks = [];
    await expect.poll(async () => (tasks = await listHandoffs(join(cwd, '.vibegate/runs')))).toHaveLength(1);
    return tasks[0];
  };
  const analysis = await nextTask();
  expect(readdirSync(join(analysis.folder, 'workspace'))).toEqual([]);
  writeFiles(analysis.folder, { 'workspace/analysis.json': ANALYSIS, DONE: '' });
  const { run, taskFile } = await nextTask();
  const port = Number(/running at \S+:(\d+)/.exec(readText(taskFile))[1]);
  // By the system's table, since once it is free the port may become someone else's.
  const listening = new RegExp(`:${port.toString(16).padStart(4, '0')} \\S+ 0A`, 'i');
  const status = async () =>
    (await vibegateJson(['status'], { cwd })).runs.find(({ id }) => id === run).phase;
  expect([await status(), listening.test(readText('/proc/net/tcp'))]).toEqual(['agent', true]);

  running.kill(signal);
  await running;
  await expect.poll(() => listening.test(readText('/proc/net/tcp'))).toBe(false);
  expect(await status()).toBe('failed');
});

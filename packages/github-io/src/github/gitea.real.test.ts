import { beforeEach, describe, expect, test } from 'vitest';
import { AUTHOR as author, tempFolder } from '../../../../testing/folders.ts';
import { useGitea } from '../../../../testing/gitea.ts';
import { requireParts } from '../../../../testing/real.ts';
import { DATE, scriptedNight, TOAST_DOC } from '../../../debugger/src/testing/scripted-night.ts';
import { openGitHubForge, type GitHubOptions } from '../index.ts';
import { forgeContract, mainAndFix } from '../testing/forge-contract.ts';

const gitea = useGitea();
beforeEach(({ skip }) => requireParts(skip, 'gitea'));

async function newRepository(kind = {}) {
  const server = await gitea();
  const place = await server.createRepository(kind);
  const path = `/repos/${place.repository}`;
  const logs: string[] = [];
  const open = (more: Partial<GitHubOptions> = {}) =>
    openGitHubForge({ ...place, write: true, env: {}, log: (line) => logs.push(line), ...more });
  const contents = () =>
    Promise.all(
      ['issues?state=all', 'issues/comments', 'labels', 'git/refs', 'wiki/pages'].map((part) =>
        server.request('GET', `${path}/${part}`),
      ),
    );
  return { server, path, logs, open, contents };
}

describe('the Forge contract on Gitea', () => {
  forgeContract(async () => (await newRepository()).open());
});

describe('the Forge contract on a preview of Gitea', () => {
  forgeContract(async () => (await newRepository()).open({ write: false, previewFolder: tempFolder() }));
});

test('checkAccess says what to do about each fault, and writes nothing', async () => {
  const { server, path, open, contents } = await newRepository({ isPrivate: false });
  const check = (more = {}) => open(more).checkAccess();
  const scoped = async (...scopes: string[]) => ({
    token: await server.createToken('owner', ['read:user', ...scopes]),
  });
  const before = await contents();

  await check();
  await expect(check({ token: 'not-the-right-token' })).rejects.toThrow(/token is wrong or has expired/);
  await expect(check({ repository: 'owner/missing' })).rejects.toThrow(/no repository owner\/missing. Check/);
  await expect(check({ token: await server.createUser('reader') })).rejects.toThrow(/reader, can only read/);
  await expect(check(await scoped('read:repository', 'write:issue'))).rejects.toThrow(/"contents: write"/);
  await expect(check(await scoped('write:repository', 'read:issue'))).rejects.toThrow(/"issues: write"/);
  expect(await contents()).toEqual(before);

  await server.request('PATCH', path, { has_pull_requests: false });
  await expect(check()).rejects.toThrow(/pull requests are turned on/);
  await server.request('PATCH', path, { has_wiki: false });
  await expect(check()).rejects.toThrow(/wiki is turned off/);
  await server.request('PATCH', path, { has_issues: false });
  await expect(check()).rejects.toThrow(/Issues are turned off/);
});

test('a wiki with no first page is explained, and a file can be the ledger in its place', async () => {
  const { open } = await newRepository({ hasWikiPage: false, isPrivate: false });
  const edit = { change: (text: string | null) => `${text ?? ''}row\n`, message: 'Add', author };
  await expect(open().checkAccess()).rejects.toThrow(/has no page yet.*Create any page at http/);
  await expect(open().editWikiPage('Scores', edit)).rejects.toThrow(/has no page yet/);
  expect(await open().readWikiPage('Scores')).toBeNull();

  const forge = open({ ledgerFile: { branch: 'trunk', path: 'docs/all scores.md' } });
  await forge.checkAccess();
  await forge.editWikiPage('Scores', edit);
  await forge.editWikiPage('Scores', edit);
  expect(await forge.readWikiPage('Scores')).toBe('row\nrow\n');
  expect(Object.keys(await forge.readBranchFiles('trunk', () => true))).toEqual([
    'README.md',
    'docs/all scores.md',
  ]);
  for (const url of [forge.wikiPageUrl('Scores'), forge.branchUrl('trunk')]) {
    expect((await fetch(url)).status).toBe(200);
  }
});

test("a stranger's issue, comment and fork are not trusted, and a duplicate pull request is found", async () => {
  const { server, path, open } = await newRepository({ isPrivate: false });
  const forge = open();
  const { main, fix } = await mainAndFix();
  await forge.pushBranch('main', main);
  await forge.pushBranch('fix', fix);
  const stranger = await server.createUser('stranger');
  const asStranger = (part: string, body: object) =>
    server.request('POST', `${path}/${part}`, body, stranger);
  await asStranger('issues', { title: 'Night' });
  await asStranger('issues/1/comments', { body: 'Marker' });
  await asStranger('forks', {});
  await asStranger('pulls', { title: 'Theirs', head: 'stranger:fix', base: 'main' });
  const request = { title: 'Ours', body: '', labels: [], head: 'fix', base: 'main', baseCommit: main.commit };
  await forge.openPullRequest(request);
  await forge.openPullRequest({ ...request, labels: ['documentation'] });

  expect(await forge.getIssue(1)).toMatchObject({ isTrusted: false });
  expect(await forge.listComments(1)).toMatchObject([{ isTrusted: false }]);
  expect(await forge.listPullRequests()).toMatchObject([
    { title: 'Theirs', head: 'stranger:fix', isTrusted: false },
    { title: 'Ours', head: 'fix', isTrusted: true, labels: ['documentation'] },
  ]);
});

test('labels and issues are read past the first page', async () => {
  const { server, path, open } = await newRepository();
  const { id } = await server.request('POST', `${path}/labels`, { name: 'z', color: 'ededed' });
  for (let index = 0; index < 52; index += 1) {
    await server.request('POST', `${path}/labels`, { name: `a${index}`, color: 'ededed' });
    await server.request('POST', `${path}/issues`, { title: `${index}`, labels: [id] });
  }
  expect(await open().createIssue({ title: 'Last', body: '', labels: ['z'] })).toMatchObject({ number: 53 });
  expect(await open().listIssues({ label: 'z' })).toHaveLength(53);
});

test('a lock shows in no list of branches or tags, and leaves nothing behind', async () => {
  const { server, path, open, contents } = await newRepository();
  const before = await contents();
  const listed = await open().withLock('night 2026/03/01', () =>
    Promise.all(['branches', 'tags'].map((part) => server.request('GET', `${path}/${part}`))),
  );
  expect(listed).toMatchObject([[{ name: 'trunk' }], []]);
  expect(await contents()).toEqual(before);
});

test('a whole night is previewed with no token, then published without running its trials again', async () => {
  const { logs, open, contents } = await newRepository({ isPrivate: false });
  const night = await scriptedNight();
  const previewFolder = tempFolder();
  const real = open({ previewFolder });
  await real.pushBranch('main', { gitFolder: night.repository, commit: 'main' });
  const ledger = (await night.forge.readWikiPage('Scores')) ?? '';
  await real.editWikiPage('Scores', { change: () => ledger, message: 'Start', author });
  for (const tracker of [await night.forge.getIssue(1)]) if (tracker) await real.createIssue(tracker);
  const before = await contents();

  // A forge for each step, as in separate processes.
  const preview = () => ({
    forge: open({ write: false, token: undefined, trustedAuthors: ['owner'], previewFolder }),
  });
  await preview().forge.checkAccess();
  const { branch } = await night.run(preview());
  expect(await night.debug(preview())).toMatchObject({ closed: true, failures: [{ verdict: 'resolved' }] });
  expect(await night.debug(preview())).toMatchObject({ status: 'nothing-to-do', closed: true });
  expect(logs.join('\n')).toMatch(
    /Would commit[^]*Would open the issue[^]*Would push[^]*Would open the pull request[^]*Would edit[^]*\| \+\| 2026-03-01[^]*Would comment[^]*Would close/,
  );
  expect(await contents()).toEqual(before);
  expect(await real.readBranchFile(branch, 'night.json')).toBeNull();

  const publish = () =>
    real.withPreviewedFiles(branch, (copies) =>
      real.commitToBranch(branch, { files: {}, copies, message: 'Add', author }),
    );
  await publish();
  expect(await publish()).toBeNull();
  const wholeNight = () => {
    const forge = open();
    return forge.withLock(DATE, () => night.night({ forge }));
  };
  const reports = await Promise.all([wholeNight(), wholeNight()]);

  expect(reports.map(({ status }) => status).toSorted()).toEqual(['done', 'nothing-to-do']);
  expect(night.requestsIn('run')).toHaveLength(1);
  // The preview too now shows what is real, and not its own copies beside it.
  for (const forge of [real, preview().forge]) {
    const [issue, ...otherIssues] = await forge.listIssues({ label: 'vibe-test-nightly' });
    expect([issue?.state, otherIssues]).toEqual(['closed', []]);
    expect(await forge.listComments(issue?.number ?? 0)).toHaveLength(1);
    expect((await forge.readWikiPage('Scores'))?.match(/^\| 2026-03-01/gm)).toHaveLength(2);
  }
  const pulls = await real.listPullRequests();
  expect(pulls).toMatchObject([{ labels: ['documentation'] }]);
  expect(await real.readBranchFile(pulls[0]?.head ?? '', TOAST_DOC)).toContain('`number` (required)');
  expect((await fetch(real.wikiPageUrl('Scores'))).status).toBe(200);
});

import { beforeEach, describe, expect, test } from 'vitest';
import { AUTHOR as author, tempFolder } from '../../../../testing/folders.ts';
import { useGitea } from '../../../../testing/gitea.ts';
import { requireParts } from '../../../../testing/real.ts';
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

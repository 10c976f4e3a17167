import { join } from 'node:path';
import { expect, test } from 'vitest';
import { git, tempFolder, tempRepository, writeFiles } from '../../../../testing/folders.ts';
import { fakeGitHub, refusal } from '../testing/fake-github.ts';

const IN_ACTIONS = { env: { GITHUB_ACTIONS: 'true' } };
const NIGHT = { title: 'Night', body: 'Scores', labels: ['night'] };
const FIX = { title: 'Fix', body: '', labels: ['documentation'], head: 'fix', base: 'main', baseCommit: '' };

function commit(gitFolder, files) {
  writeFiles(gitFolder, files);
  git(gitFolder, 'add', '.');
  git(gitFolder, 'commit', '--message=Change');
  return { gitFolder, commit: git(gitFolder, 'rev-parse', 'HEAD').trim() };
}

test.each([
  ['github-actions[bot]', true],
  ['vibe', false],
])('in Actions as %s, with trustedAuthors set, the bot is trusted: %s', async (login, isTrusted) => {
  const github = await fakeGitHub();
  github.state.login = login;
  github.addIssue({ user: { login: 'github-actions[bot]' } });
  expect(await github.open({ ...IN_ACTIONS, trustedAuthors: ['ann'] }).getIssue(1)).toMatchObject({
    isTrusted,
  });
});

test('an app that is not listed writes each thing once, however often it is rerun', async () => {
  const github = await fakeGitHub();
  github.state.login = 'my-app[bot]';
  for (const id of ['aaaaaa1', 'bbbbbb2']) {
    const forge = github.open(IN_ACTIONS);
    const advice = /Add "my-app\[bot\]" to trustedAuthors/;
    await expect(forge.createIssue(NIGHT)).rejects.toThrow(advice);
    await expect(forge.addComment(1, `Trial ${id}`)).rejects.toThrow(advice);
    await expect(forge.openPullRequest({ ...FIX, head: id })).rejects.toThrow(advice);
  }
  expect([github.state.issues.length, github.state.comments.length]).toEqual([2, 1]);
});

test("an issue may be a writer's unless the forge says otherwise", async () => {
  const github = await fakeGitHub();
  const { number } = github.addIssue({ user: { login: 'ann' } });
  const granted = (permission) => ({ ...refusal(200, ''), body: JSON.stringify({ permission }) });
  const answers = [];
  for (const reply of [granted('write'), refusal(403, 'No'), granted('read'), refusal(404, 'No')]) {
    github.fail(/collaborators\/ann\/permission/, () => reply);
    answers.push(await github.open().mayBeByWriter(number));
  }
  expect(answers).toEqual([true, true, false, false]);
  expect(await github.open().mayBeByWriter(github.addIssue({ user: { login: 'a[bot]' } }).number)).toBe(true);
});

test('labels wait for a new pull request to be found, but no other 422 is repeated', async () => {
  const github = await fakeGitHub();
  const labelling = /POST.*\d\/labels/;
  github.fail(labelling, () => refusal(422, 'Validation Failed: Issue not found'));
  github.fail(labelling, () => refusal(422, "Could not resolve to a node with the global id of 'PR_1'"));
  expect(await github.open().openPullRequest(FIX)).toMatchObject({ labels: FIX.labels });
  github.fail(labelling, () => refusal(422, 'Too many labels'));
  await expect(github.open().addLabels(1, ['more'])).rejects.toThrow(/Too many/);
  expect(github.clock.sleeps).toEqual([1000, 4000]);
});

test('a locked or full issue is found beforehand, and explained afterwards', async () => {
  const github = await fakeGitHub();
  for (const fields of [{ locked: true, comments: 2499 }, { comments: 2500 }]) github.addIssue(fields);
  await github.open().checkCanComment(1);
  await expect(github.open().checkCanComment(2)).rejects.toThrow(/open another/);
  github.state.login = 'github-actions[bot]';
  await expect(github.open(IN_ACTIONS).checkCanComment(1)).rejects.toThrow(/Unlock/);

  for (const [said, advice] of [
    ['Unable to create comment because issue is locked.', /Unlock/],
    ['Commenting is disabled on issues with more than 2500 comments', /open another/],
  ]) {
    github.fail(/POST/, () => refusal(403, said));
    await expect(github.open(IN_ACTIONS).addComment(1, 'Text')).rejects.toThrow(advice);
  }
});

test('old closed pull requests are fetched only when all are asked for', async () => {
  const github = await fakeGitHub();
  for (let number = 1; number <= 450; number += 1) {
    github.addPull(`h${number}`, 'main', { state: number === 3 ? 'open' : 'closed' });
  }
  const numbers = (await github.open().listPullRequests({ closedFrom: 340 })).map(({ number }) => number);
  expect(numbers).toEqual([3, ...Array.from({ length: 200 }, (_, index) => 251 + index)]);
  expect(github.sent(/pulls/)).toHaveLength(3);
  expect(await github.open().listPullRequests()).toHaveLength(450);
});

test('a branch contains its tip and its history, also for a shallow clone, and no unpushed commit', async () => {
  const forge = (await fakeGitHub({ withGit: true })).open();
  const repository = tempRepository({ a: '0' });
  const old = commit(repository, { a: '1' });
  const shallow = { ...old, gitFolder: join(tempFolder(), 'clone') };
  git(repository, 'clone', '--quiet', '--depth=1', `file://${repository}`, shallow.gitFolder);
  commit(repository, { a: '2' });
  const tip = commit(repository, { a: '3' });
  await forge.pushBranch('main', tip);

  const sources = [tip, old, shallow, commit(repository, { a: '4' }), commit(shallow.gitFolder, { b: '1' })];
  const answers = await Promise.all(sources.map((source) => forge.branchContains('main', source)));
  expect(answers).toEqual([true, true, true, false, false]);
  expect(await forge.branchContains('missing', tip)).toBe(false);
});

test('a key is found in what a commit adds, even to a binary file, and not in what it removes', async () => {
  const forge = (await fakeGitHub()).open();
  const repository = tempRepository({ a: '' });
  expect(await forge.addsSecret(commit(repository, { a: '\0 AKIAIOSFODNN7EXAMPLE\n' }))).toBe(true);
  expect(await forge.addsSecret(commit(repository, { a: 'Gone\n' }))).toBe(false);
});

test("a ledger file's branch must exist", async () => {
  const github = await fakeGitHub({ withGit: true });
  await github.open().pushBranch('scores', { gitFolder: tempRepository({ a: '' }), commit: 'main' });
  const check = (branch) => github.open({ ledgerFile: { branch, path: 'a' } }).checkAccess();
  await check('scores');
  await expect(check('score')).rejects.toThrow(/"score", but owner\/name has no such branch/);
});

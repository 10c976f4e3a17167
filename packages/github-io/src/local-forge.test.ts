import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { AUTHOR as author, git, readText, tempFolder, writeFiles } from '../../../testing/folders.ts';
import { openLocalForge } from './index.ts';
import { forgeContract } from './testing/forge-contract.ts';

describe('the Forge contract', () => {
  forgeContract(() => openLocalForge(tempFolder()));
});

test('reading an empty forge creates nothing', async () => {
  const folder = tempFolder();
  const forge = openLocalForge(folder);
  await Promise.all([
    forge.listIssues({ label: 'a' }),
    forge.listPullRequests(),
    forge.readWikiPage('A'),
    forge.readBranchFile('a', 'b'),
  ]);
  expect(readdirSync(folder)).toEqual([]);
});

test('every address is a file that can be read, and stays current', async () => {
  const forge = openLocalForge(tempFolder());
  const issue = await forge.createIssue({ title: 'Issue', body: 'Body', labels: [] });
  const comment = await forge.addComment(issue.number, 'Comment');
  for (const text of ['old', 'new']) {
    await forge.editWikiPage('Page', { change: () => text, message: text, author });
  }
  expect([issue.url, comment.url, forge.wikiPageUrl('Page')].map((path) => readText(path))).toEqual([
    'Body',
    'Comment',
    'new',
  ]);
});

test.each(['{', '{"version":2,"title":"","labels":[],"state":"open"}'])(
  'an unreadable issue is named, not skipped: %s',
  async (meta) => {
    const folder = tempFolder();
    writeFiles(folder, { 'issues/1/meta.json': meta, 'issues/1/body.md': '' });
    await expect(openLocalForge(folder).listIssues({ label: 'a' })).rejects.toThrow(
      /issues\/1\/meta.json could not be read/,
    );
  },
);

const longAgo = (folder, ...paths) => paths.forEach((path) => utimesSync(join(folder, path), 0, 0));
const setPage = (forge, page, text) =>
  forge.editWikiPage(page, { change: () => text, message: 'Edit', author });

test('a comment is edited by its id, and labels are added once', async () => {
  const forge = openLocalForge(tempFolder());
  const { number } = await forge.createIssue({ title: 'Issue', body: '', labels: ['a'] });
  await forge.addComment(number, 'first');
  await forge.editComment(number, await forge.addComment(number, 'second'), 'edited');
  await forge.addLabels(number, ['b', 'a']);
  expect(await forge.listComments(number)).toMatchObject([
    { id: 1, body: 'first' },
    { id: 2, body: 'edited' },
  ]);
  expect(await forge.getIssue(number)).toMatchObject({ labels: ['a', 'b'], state: 'open' });
  await expect(forge.editComment(number, { id: 3 }, '')).rejects.toThrow(/no comment 3/);
  await expect(forge.addLabels(9, ['a'])).rejects.toThrow(/no issue 9/);
});

test('a lock is held by one at a time, is freed by a failure, and leaves nothing behind', async () => {
  const folder = tempFolder();
  const events = [];
  const hold = () =>
    openLocalForge(folder).withLock('a', async () => {
      events.push('in');
      await openLocalForge(folder).withLock('b', () => sleep(20));
      events.push('out');
      throw new Error('Failed');
    });
  await Promise.allSettled([hold(), hold(), hold()]);
  expect([events.join(' '), readdirSync(folder)]).toEqual(['in out in out in out', []]);
});

test('half a repository, a draft and the locks of a killed git are no obstacle', async () => {
  const folder = tempFolder({ 'code.git/config.lock': '', '.drafts/a/meta.json': '{' });
  const forge = openLocalForge(folder);
  const commit = (text) => forge.commitToBranch('a/b', { files: { 'a.txt': text }, message: 'A', author });
  longAgo(folder, 'code.git/config.lock');
  expect(await forge.readBranchFile('a/b', 'a.txt')).toBeNull();
  await commit('one');
  writeFiles(folder, { 'code.git/refs/heads/a/b.lock': '' });
  longAgo(folder, 'code.git/refs/heads/a/b.lock');
  await commit('two');
  expect([await forge.readBranchFile('a/b', 'a.txt'), readdirSync(folder)]).toEqual(['two', ['code.git']]);
});

test("a killed update of the wiki's clone is finished, and a person's edit there is kept", async () => {
  const folder = tempFolder();
  const [forge, clone] = [openLocalForge(folder), join(folder, 'wiki')];
  await setPage(forge, 'Page', 'old');
  await setPage(forge, 'Page', 'new');
  git(clone, 'reset', '--quiet', 'HEAD~1');
  writeFiles(clone, { '.git/vibegate-updating': '', '.git/index.lock': '', 'Notes.md': 'mine' });
  longAgo(clone, '.git/index.lock');
  await setPage(forge, 'Page', 'newer');
  expect([readText(clone, 'Page.md'), git(clone, 'status', '--short')]).toEqual(['newer', '?? Notes.md']);

  writeFiles(clone, { '.git/vibegate-updating': '', 'Page.md': 'mine' });
  await setPage(forge, 'Page', 'newest');
  expect(readText(clone, 'Page.md')).toBe('mine');
});

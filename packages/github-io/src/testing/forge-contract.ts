import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AUTHOR as author, tempFolder, tempRepository, writeFiles } from '../../../../testing/folders.ts';
import { cloneBranch, type Forge } from '../index.ts';
import { commitFolder } from '../internal.ts';

/** What every implementation of `Forge` must do. An optional member that it lacks is a named skip. */
export function forgeContract(openForge: () => Forge | Promise<Forge>) {
  test('issues are listed by label, oldest first, and can be closed', async () => {
    const forge = await openForge();
    const first = await forge.createIssue({ title: 'First', body: 'One', labels: ['night'] });
    await forge.createIssue({ title: 'Other', body: '', labels: ['bug'] });
    await forge.createIssue({ title: 'Second', body: 'Two', labels: ['bug', 'night'] });
    await forge.closeIssue(first.number);

    expect(await forge.listIssues({ label: 'night' })).toMatchObject([
      { title: 'First', body: 'One', state: 'closed' },
      { title: 'Second', body: 'Two', state: 'open' },
    ]);
    expect(await forge.listIssues({ label: 'unused' })).toEqual([]);
    expect(await forge.getIssue(99)).toBeNull();
  });

  test('comments come back oldest first, and none is lost to another', async () => {
    const forge = await openForge();
    const { number } = await forge.createIssue({ title: 'Issue', body: '', labels: [] });
    await forge.addComment(number, 'first');
    await Promise.all(Array.from({ length: 11 }, (_, index) => forge.addComment(number, `racing ${index}`)));
    await forge.addComment(number, 'last');

    const bodies = (await forge.listComments(number)).map(({ body }) => body);
    expect([bodies[0], bodies.at(-1), new Set(bodies).size]).toEqual(['first', 'last', 13]);
    await expect(forge.addComment(99, 'lost')).rejects.toThrow(/99/);
  });

  test('a branch keeps its earlier files when more are added', async () => {
    const forge = await openForge();
    expect(await forge.readBranchFile('a/b', 'one.txt')).toBeNull();
    await forge.commitToBranch('a/b', { files: { 'one.txt': 'one\r\n' }, message: 'One', author });
    await forge.commitToBranch('a/b', { files: { 'deep/twö.txt': 'two' }, message: 'Two', author });

    expect(await forge.readBranchFile('a/b', 'one.txt')).toBe('one\r\n');
    expect(await forge.readBranchFile('a/b', 'deep/twö.txt')).toBe('two');
    expect(await forge.readBranchFile('a/b', 'three.txt')).toBeNull();
    expect(await forge.readBranchFiles?.('a/b', () => true)).toEqual({
      'deep/twö.txt': 'two',
      'one.txt': 'one\r\n',
    });
    expect(await forge.readBranchFiles?.('a/b', (path) => path.startsWith('deep/'))).toEqual({
      'deep/twö.txt': 'two',
    });
    expect(await forge.readBranchFiles?.('a/c', () => true)).toEqual({});
    await expect(
      forge.commitToBranch('a/b', { files: { '../out': '' }, message: 'Out', author }),
    ).rejects.toThrow(/inside the branch/);
  });

  test('a pull request is opened from a pushed branch, and a push never forces', async () => {
    const forge = await openForge();
    const { main, fix } = await mainAndFix();
    await forge.pushBranch('main', main);
    await forge.pushBranch('fix', fix);
    const request = { title: 'Fix', body: 'Why', labels: ['documentation'], head: 'fix', base: 'main' };
    await forge.openPullRequest({ ...request, baseCommit: main.commit });

    expect(await forge.listPullRequests()).toMatchObject([{ ...request, state: 'open' }]);
    expect(await forge.listIssues({ label: 'documentation' })).toEqual([]);
    await forge.pushBranch('main', main);
    await expect(forge.pushBranch('fix', main)).rejects.toThrow(/push failed/);
    expect(await forge.readBranchFile('fix', 'a.md')).toBe('new\n');

    await forge.pushBranch('idea', fix);
    await forge.openPullRequest({ ...request, head: 'idea', baseCommit: main.commit, isDraft: true });
    expect((await forge.listPullRequests()).map(({ isDraft }) => isDraft)).toEqual([undefined, true]);
  });

  test('wiki edits that race are all kept', async () => {
    const forge = await openForge();
    const add = (line: string) =>
      forge.editWikiPage('Page', { change: (text) => `${text ?? ''}${line}\n`, message: line, author });
    expect(await forge.readWikiPage('Page')).toBeNull();
    await add('a');
    await Promise.all(['b', 'c', 'd'].map(add));

    expect((await forge.readWikiPage('Page'))?.trim().split('\n').toSorted()).toEqual(['a', 'b', 'c', 'd']);
  });

  test('files on disk are committed beside those in memory', async () => {
    const forge = await openForge();
    const copies = { 'trials/a.txt': join(tempFolder({ a: 'from disk' }), 'a') };
    await forge.commitToBranch('results', { files: { b: 'from memory' }, copies, message: 'Add', author });

    expect(await forge.readBranchFile('results', 'trials/a.txt')).toBe('from disk');
    expect(await forge.readBranchFile('results', 'b')).toBe('from memory');
  });

  test('branches are listed by prefix, and deleting one twice is no error', async ({ skip }) => {
    const forge = await openForge();
    if (!forge.listBranches || !forge.deleteBranch) {
      return skip('This forge has no listBranches or deleteBranch');
    }
    for (const branch of ['a/fix-1', 'a/fix-12', 'b/a/fix-1']) {
      await forge.commitToBranch(branch, { files: { a: '' }, message: 'Add', author });
    }
    await forge.deleteBranch('a/fix-1');
    await forge.deleteBranch('a/fix-1');

    expect(await forge.listBranches('a/fix-')).toEqual(['a/fix-12']);
    expect(await forge.readBranchFile('a/fix-1', 'a')).toBeNull();
  });

  test('a comment is edited in place', async ({ skip }) => {
    const forge = await openForge();
    if (!forge.editComment) return skip('This forge has no editComment');
    const { number } = await forge.createIssue({ title: 'Issue', body: '', labels: [] });
    const first = await forge.addComment(number, 'same');
    await forge.addComment(number, 'same');
    await forge.editComment(number, first, 'edited');
    await forge.editComment(number, first, 'edited again');

    const comments = await forge.listComments(number);
    expect(comments).toMatchObject([{ body: 'edited again', url: first.url }, { body: 'same' }]);
    expect(comments.map(({ isTrusted }) => isTrusted)).not.toContain(false);
  });

  test('labels are added once, to an issue or a pull request', async ({ skip }) => {
    const forge = await openForge();
    if (!forge.addLabels) return skip('This forge has no addLabels');
    const issue = await forge.createIssue({ title: 'Issue', body: '', labels: ['old'] });
    const { main, fix } = await mainAndFix();
    await forge.pushBranch('main', main);
    await forge.pushBranch('fix', fix);
    const request = { title: 'Fix', body: '', labels: ['old'], head: 'fix', base: 'main' };
    const pull = await forge.openPullRequest({ ...request, baseCommit: main.commit });
    for (const { number } of [issue, pull, issue]) await forge.addLabels(number, ['old', 'new']);

    const labelled = [...(await forge.listIssues({ label: 'new' })), ...(await forge.listPullRequests())];
    expect(labelled.map(({ number, labels }) => [number, labels.toSorted()])).toEqual([
      [issue.number, ['new', 'old']],
      [pull.number, ['new', 'old']],
    ]);
    expect(await forge.getIssue(pull.number)).toBeNull();
    await expect(forge.addLabels(99, ['new'])).rejects.toThrow(/99/);
  });

  test('work under one lock never overlaps, and a failure frees the lock', async ({ skip }) => {
    const forge = await openForge();
    const withLock = forge.withLock?.bind(forge);
    if (!withLock) return skip('This forge has no withLock');
    await expect(withLock('night', () => Promise.reject(new Error('Broken')))).rejects.toThrow('Broken');
    const openOnce = () =>
      withLock('night', async () => {
        const [found] = await forge.listIssues({ label: 'night' });
        // Another name is another lock, and taking it gives a rival time to overlap.
        await withLock('other', async () => {});
        return (found ?? (await forge.createIssue({ title: 'Night', body: '', labels: ['night'] }))).number;
      });
    const numbers = await Promise.all([openOnce(), openOnce()]);

    const [only, ...others] = await forge.listIssues({ label: 'night' });
    expect([numbers, others]).toEqual([[only?.number, only?.number], []]);
  });
}

export async function mainAndFix(text = 'new\n') {
  const main = await cloneBranch({
    repository: tempRepository({ 'a.md': 'old\n' }),
    branch: 'main',
    folder: join(tempFolder(), 'main'),
  });
  writeFiles(main.folder, { 'a.md': text });
  return { main, fix: await commitFolder(main, { message: 'Fix', author }) };
}

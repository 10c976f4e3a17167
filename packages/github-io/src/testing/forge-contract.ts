import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AUTHOR as author, tempFolder, tempRepository, writeFiles } from '../../../../testing/folders.ts';
import { cloneBranch, commitFolder, type Forge } from '../index.ts';

/** What every implementation of `Forge` must do. */
export function forgeContract(openForge: () => Forge) {
  test('issues are listed by label, oldest first, and can be closed', async () => {
    const forge = openForge();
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
    const forge = openForge();
    const { number } = await forge.createIssue({ title: 'Issue', body: '', labels: [] });
    await forge.addComment(number, 'first');
    await Promise.all(Array.from({ length: 11 }, (_, index) => forge.addComment(number, `racing ${index}`)));
    await forge.addComment(number, 'last');

    const bodies = (await forge.listComments(number)).map(({ body }) => body);
    expect([bodies[0], bodies.at(-1), new Set(bodies).size]).toEqual(['first', 'last', 13]);
    await expect(forge.addComment(99, 'lost')).rejects.toThrow(/99/);
  });

  test('a branch keeps its earlier files when more are added', async () => {
    const forge = openForge();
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
    const forge = openForge();
    const main = await cloneBranch({
      repository: tempRepository({ 'a.md': 'old\n' }),
      branch: 'main',
      folder: join(tempFolder(), 'main'),
    });
    await forge.pushBranch('main', main);
    writeFiles(main.folder, { 'a.md': 'new\n' });
    await forge.pushBranch('fix', await commitFolder(main, { message: 'Fix', author }));
    const request = { title: 'Fix', body: 'Why', labels: ['documentation'], head: 'fix', base: 'main' };
    await forge.openPullRequest({ ...request, baseCommit: main.commit });

    expect(await forge.listPullRequests()).toMatchObject([{ ...request, state: 'open' }]);
    expect(await forge.listIssues({ label: 'documentation' })).toEqual([]);
    await expect(forge.pushBranch('fix', main)).rejects.toThrow(/push failed/);
    expect(await forge.readBranchFile('fix', 'a.md')).toBe('new\n');
  });

  test('wiki edits that race are all kept', async () => {
    const forge = openForge();
    const add = (line: string) =>
      forge.editWikiPage('Page', { change: (text) => `${text ?? ''}${line}\n`, message: line, author });
    expect(await forge.readWikiPage('Page')).toBeNull();
    await add('a');
    await Promise.all(['b', 'c', 'd'].map(add));

    expect((await forge.readWikiPage('Page'))?.trim().split('\n').toSorted()).toEqual(['a', 'b', 'c', 'd']);
  });
}

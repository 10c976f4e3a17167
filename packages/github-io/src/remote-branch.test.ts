import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AUTHOR as author, git, tempFolder } from '../../../testing/folders.ts';
import { latin1, tempFile, utf16 } from '../../../testing/saved-as.ts';
import type { BranchCommit } from './forge.ts';
import { commitOnRemote, readRemoteFile, readRemoteFiles } from './remote-branch.ts';

function bareBranch(...flags: string[]) {
  const target = { remote: tempFolder(), branch: 'results' };
  git(target.remote, 'init', '--quiet', '--bare', ...flags);
  const commit = (content: Partial<BranchCommit>) =>
    commitOnRemote(target, async () => ({ files: {}, message: 'Add', author, ...content }));
  return { target, commit };
}

test.each(['sha1', 'sha256'])('copies are committed beside files, and only once: %s', async (format) => {
  const { target, commit } = bareBranch(`--object-format=${format}`);
  const long = 'é\n'.repeat(200_000);
  const folder = tempFolder({ long, empty: '' });
  const odd = 'a "b"\\\nc';
  const content = {
    files: { './x/../night.json': 'done\n' },
    copies: { 'deep/long': join(folder, 'long'), [odd]: join(folder, 'empty') },
  };
  await commit(content);
  await commit(content);

  expect(await readRemoteFiles(target, () => true)).toEqual({
    'night.json': 'done\n',
    'deep/long': long,
    [odd]: '',
  });
  expect(await readRemoteFile(target, 'deep')).toBeNull();
  expect(git(target.remote, 'log', '--format=%an %s', 'results')).toBe('Test Author Add');
});

test('a copy that cannot be read is named, and nothing is committed', async () => {
  const { target, commit } = bareBranch();
  await expect(commit({ copies: { a: join(target.remote, 'gone') } })).rejects.toThrow(/as "a".*ENOENT/);
  expect(git(target.remote, 'for-each-ref')).toBe('');
});

test('paths that leave the branch, or that collide, are refused', async () => {
  const { commit } = bareBranch();
  for (const path of ['../a', '/a', '.git/config', 'a/.GIT/b', '', 'a/']) {
    await expect(commit({ copies: { [path]: 'unread' } })).rejects.toThrow(/inside the branch/);
  }
  await expect(commit({ files: { a: '', 'a/b': '' } })).rejects.toThrow(/it is both/);
});

test('a page in UTF-16 is read, and one in an old code page is refused rather than written back garbled', async () => {
  const { target, commit } = bareBranch();
  await commit({ copies: { wide: tempFile('a', utf16('é\n')), old: tempFile('a', latin1('é\n')) } });
  expect(await readRemoteFile(target, 'wide')).toBe('é\r\n');
  expect(await readRemoteFiles(target, () => true)).toEqual({ wide: 'é\r\n', old: '\uFFFD\n' });
  await expect(readRemoteFile(target, 'old')).rejects.toThrow(/^old is neither UTF-8 nor UTF-16/);
});

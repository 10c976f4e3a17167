import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { git, readText, tempFolder, tempRepository } from '../../../testing/folders.ts';
import { cloneBranch } from './index.ts';

test('a shallow checkout of another branch gives the branch once it has it from origin, and until then says how', async () => {
  const origin = tempRepository({ file: 'text' });
  git(origin, 'branch', 'other');
  git(origin, 'commit', '--allow-empty', '--message=Go on');
  const repository = tempFolder();
  git(repository, 'clone', '--depth=1', '--branch=other', pathToFileURL(origin).href, '.');
  const clone = () => cloneBranch({ repository, branch: 'main', folder: join(tempFolder(), 'main') });
  await expect(clone()).rejects.toThrow(/neither main nor origin\/main.*"fetch-depth: 0"/);

  git(repository, 'fetch', '--depth=1', 'origin', 'main:refs/remotes/origin/main');
  git(repository, 'tag', 'a-on-other');
  git(repository, 'tag', 'v1.0.0', 'origin/main');
  const { folder, commit } = await clone();
  expect(git(folder, 'describe', '--tags')).toBe('v1.0.0');
  expect([commit, readText(folder, 'file'), git(folder, 'remote')]).toEqual([
    git(origin, 'rev-parse', 'main'),
    'text',
    '',
  ]);
});

import { rmSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { cloneBranch } from '@vibegate/github-io';
import { addWorktree } from '@vibegate/github-io/internal';
import { expect, test } from 'vitest';
import { AUTHOR as author, git, tempFolder, tempRepository, writeFiles } from '../../../testing/folders.ts';
import { capturePatch } from './index.ts';

async function capture(edit, allowedPaths = ['**/*.doc.mjs']) {
  const repository = tempRepository({
    'src/Toast.doc.mjs': 'old\n',
    'src/Toast.tsx': 'source\n',
    'README.md': 'readme\n',
  });
  const main = await cloneBranch({
    repository,
    branch: 'main',
    folder: relative('.', join(tempFolder(), 'main')),
  });
  const worktree = await addWorktree(main, relative('.', tempFolder()));
  edit(worktree.folder);
  return capturePatch(worktree, { allowedPaths, author, message: 'Fix the docs' });
}

test('a doc file inside a source folder may change, in one commit with no trailer', async () => {
  const patch = await capture((folder) => writeFiles(folder, { 'src/Toast.doc.mjs': 'new\n' }));
  expect(patch).toMatchObject({
    violations: [],
    paths: ['src/Toast.doc.mjs'],
    diff: expect.stringContaining('-old\n+new'),
  });
  expect(git(patch.head.gitFolder, 'log', '-1', '--format=%an <%ae>|%cn|%B', patch.head.commit)).toBe(
    'Test Author <author@example.com>|Test Author|Fix the docs\n',
  );
});

test.each(['src/Toast.tsx', 'src/new.ts', 'types/index.d.ts', 'Button.tsx', 'starter/tsconfig.json'])(
  '%s is refused even when every path is allowed',
  async (path) => {
    const { violations } = await capture((folder) => writeFiles(folder, { [path]: 'edit' }), ['**']);
    expect(violations).toEqual([`${path} is source or types, which a fix may never change`]);
  },
);

const editSource = (folder) => writeFiles(folder, { 'src/Toast.tsx': 'edit' });

test.each([
  ['no change', () => {}, 'nothing was changed'],
  ['another path', (folder) => writeFiles(folder, { 'README.md': 'edit' }), 'README.md is outside'],
  ['a deleted source file', (folder) => rmSync(join(folder, 'src/Toast.tsx')), 'src/Toast.tsx is source'],
  [
    'source renamed to a doc file',
    (folder) => git(folder, 'mv', 'src/Toast.tsx', 'src/Moved.doc.mjs'),
    'src/Toast.tsx is source',
  ],
  ['a link', (folder) => symlinkSync('Toast.tsx', join(folder, 'src/Link.doc.mjs')), 'is a link'],
  [
    'an edit that was committed',
    (folder) => {
      editSource(folder);
      git(folder, 'commit', '--all', '--message=Hide');
    },
    'src/Toast.tsx is source',
  ],
  [
    'an edit marked as unchanged',
    (folder) => {
      git(folder, 'update-index', '--assume-unchanged', 'src/Toast.tsx');
      editSource(folder);
    },
    'src/Toast.tsx is source',
  ],
])('%s is refused', async (_, edit, violation) => {
  expect((await capture(edit)).violations).toEqual([expect.stringContaining(violation)]);
});

test('an exclusion narrows the allowed paths and never widens them', async () => {
  const edit = (folder) =>
    writeFiles(folder, { 'README.md': 'edit', 'src/Toast.doc.mjs': 'edit', 'src/Other.doc.mjs': 'edit' });
  expect((await capture(edit, ['**/*.doc.mjs', '!**/Toast.*'])).violations).toEqual([
    'README.md is outside allowedPaths',
    'src/Toast.doc.mjs is outside allowedPaths',
  ]);
});

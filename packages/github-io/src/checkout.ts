import { join, resolve } from 'node:path';
import { authorVariables, git, type Author } from './git.ts';
import { withScratch } from './scratch.ts';

/** One commit's files in a folder. */
export interface Checkout {
  readonly folder: string;
  readonly gitFolder: string;
  readonly commit: string;
}

export interface FileChange {
  readonly path: string;
  /** Git's file modes; `000000` on the side where the file does not exist. */
  readonly oldMode: string;
  readonly newMode: string;
}

/** Clones what is committed on a branch. The clone has no remote, so nothing run inside it can push. */
export async function cloneBranch(options: {
  readonly repository: string;
  readonly branch: string;
  readonly folder: string;
}): Promise<Checkout> {
  const { repository, branch } = options;
  const folder = resolve(options.folder);
  try {
    const flags = ['--quiet', '--origin=origin', '--single-branch', '--branch', branch];
    await git(['clone', ...flags, '--', repository, folder], { cwd: process.cwd() });
    await git(['remote', 'remove', 'origin'], { cwd: folder });
  } catch (error) {
    if (!/Remote branch .* not found/.test((error as Error).message)) throw error;
    await cloneTrackingBranch(repository, branch, folder);
  }
  const commit = await git(['rev-parse', 'HEAD'], { cwd: folder });
  return { folder, gitFolder: join(folder, '.git'), commit: commit.trim() };
}

/** A CI checkout is often detached or on another branch, and then has this one only as `origin/BRANCH`. */
async function cloneTrackingBranch(repository: string, branch: string, folder: string): Promise<void> {
  const ref = `refs/remotes/origin/${branch}`;
  const outside = { cwd: process.cwd() };
  if ((await git(['ls-remote', '--', repository, ref], outside)) === '') {
    throw new Error(
      `It has neither ${branch} nor origin/${branch}. A CI checkout may hold one commit alone: give actions/checkout "ref: ${branch}" or "fetch-depth: 0", or run "git fetch origin ${branch}:${ref}".`,
    );
  }
  await git(['init', '--quiet', '--template=', `--initial-branch=${branch}`, folder], outside);
  const fetch = ['fetch', '--quiet', '--no-tags', '--update-shallow', '--', repository, ref];
  // The tags too, as a clone has them, since a build may take its version from `git describe`.
  await git([...fetch, 'refs/tags/*:refs/tags/*'], { ...outside, env: { GIT_DIR: join(folder, '.git') } });
  await git(['reset', '--quiet', '--hard', 'FETCH_HEAD'], { cwd: folder });
}

export async function addWorktree(
  { gitFolder, commit }: Pick<Checkout, 'gitFolder' | 'commit'>,
  path: string,
): Promise<Checkout> {
  const folder = resolve(path);
  await git(['worktree', 'add', '--quiet', '--detach', folder, commit], { cwd: gitFolder });
  return { folder, gitFolder, commit };
}

/**
 * Commits the folder as it stands, on top of the checkout's commit. A private index is used, so that whatever
 * was staged, committed or marked unchanged inside the folder cannot hide a change.
 */
export async function commitFolder(
  { folder, gitFolder, commit }: Checkout,
  { message, author }: { readonly message: string; readonly author: Author },
): Promise<Checkout> {
  return withScratch(async (scratch) => {
    const env = { GIT_DIR: gitFolder, GIT_WORK_TREE: folder, GIT_INDEX_FILE: join(scratch, 'index') };
    const options = { cwd: folder, env: { ...env, ...authorVariables(author) } };
    await git(['read-tree', commit], options);
    await git(['add', '--all'], options);
    const tree = await git(['write-tree'], options);
    const created = await git(['commit-tree', tree.trim(), '-p', commit, '-m', message], options);
    return { folder, gitFolder, commit: created.trim() };
  });
}

export async function diffCommits(
  base: Checkout,
  head: Checkout,
): Promise<{ files: FileChange[]; text: string }> {
  const diff = (format: readonly string[]): Promise<string> =>
    git(['diff-tree', '-r', '--no-renames', ...format, base.commit, head.commit], { cwd: head.gitFolder });
  const records = (await diff(['--raw', '-z'])).matchAll(/:(\d+) (\d+) [^\0]*\0([^\0]*)\0/g);
  return {
    files: [...records].map(([, oldMode = '', newMode = '', path = '']) => ({ path, oldMode, newMode })),
    text: await diff(['--patch']),
  };
}

/** Makes a folder a repository, with all its files in one commit on `main`. */
export async function createRepository(options: {
  readonly folder: string;
  readonly message: string;
  readonly author: Author;
}): Promise<void> {
  const inFolder = { cwd: options.folder, env: authorVariables(options.author) };
  await git(['init', '--quiet', '--template=', '--initial-branch=main'], inFolder);
  await git(['add', '--all'], inFolder);
  await git(['commit', '--quiet', '--message', options.message], inFolder);
}

export async function containsCommit({ gitFolder, commit }: Checkout, ancestor: string): Promise<boolean> {
  return git(['merge-base', '--is-ancestor', '--end-of-options', ancestor, commit], { cwd: gitFolder }).then(
    () => true,
    () => false,
  );
}

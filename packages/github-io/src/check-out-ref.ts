import { join, resolve } from 'node:path';
import { addWorktree, type Checkout } from './checkout.ts';
import { git } from './git.ts';

/** The commit that a branch, a tag, a hash or an expression such as `HEAD~1` names. */
export async function resolveRef(repository: string, ref: string): Promise<string> {
  try {
    return (
      await git(['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`], { cwd: repository })
    ).trim();
  } catch (error) {
    throw new Error(`Expected "${ref}" to name a commit in ${repository}, but ${(error as Error).message}`, {
      cause: error,
    });
  }
}

/** The remote's default branch, else `main` or `master`, else the branch that is checked out. Undefined if there is none. */
export async function findDefaultBranch(repository: string): Promise<string | undefined> {
  for (const ref of ['origin/HEAD', 'main', 'origin/main', 'master', 'origin/master', 'HEAD']) {
    const full = await git(['rev-parse', '--verify', '--symbolic-full-name', ref], { cwd: repository }).catch(
      () => '',
    );
    const branch = /^refs\/(?:heads|remotes\/origin)\/(.+)/.exec(full)?.[1];
    if (branch !== undefined) return branch;
  }
  return undefined;
}

/** The hash of a commit's files, which is the same whenever and by whomever they were committed. */
export async function resolveTree(repository: string, commit: string): Promise<string> {
  return (
    await git(['rev-parse', '--verify', '--end-of-options', `${commit}^{tree}`], { cwd: repository })
  ).trim();
}

/** Copies a commit into a repository of its own, so that the user's is only read. */
export async function checkOutCommit(repository: string, commit: string, folder: string): Promise<Checkout> {
  const gitFolder = resolve(folder, 'repository.git');
  await git(['init', '--quiet', '--bare', '--template=', gitFolder], { cwd: repository });
  const fetch = ['fetch', '--quiet', '--update-shallow', '--', resolve(repository), commit];
  await git(['-c', 'protocol.version=2', ...fetch], { cwd: gitFolder });
  return addWorktree({ gitFolder, commit }, join(folder, 'checkout'));
}

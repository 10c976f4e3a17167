import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { addWorktree, type Checkout } from '@vibegate/github-io';

// Set when Vibegate is started from a git hook, where they would point every call at the user's repository.
const HOOK_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE|PREFIX)$/;

/** The commit that a branch, a tag, a hash or an expression such as `HEAD~1` names. */
export function resolveRef(repository: string, ref: string): Promise<string> {
  return git('-C', repository, 'rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`).catch(
    (error: Error & { stderr?: string }) => {
      const said = error.stderr?.trim() || error.message;
      throw new Error(`Expected "${ref}" to name a commit in ${repository}, but git said: ${said}`, {
        cause: error,
      });
    },
  );
}

/** Copies a commit into a repository of its own, so that the user's is only read. */
export async function checkOutCommit(repository: string, commit: string, folder: string): Promise<Checkout> {
  const gitFolder = join(folder, 'repository.git');
  await git('init', '--quiet', '--bare', '--template=', gitFolder);
  const fetch = ['fetch', '--quiet', '--no-auto-gc', '--update-shallow', '--', repository, commit];
  await git(`--git-dir=${gitFolder}`, '-c', 'protocol.version=2', ...fetch);
  return addWorktree({ gitFolder, commit }, join(folder, 'checkout'));
}

async function git(...args: string[]): Promise<string> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !HOOK_VARIABLES.test(name)));
  return (await promisify(execFile)('git', args, { env })).stdout.trim();
}

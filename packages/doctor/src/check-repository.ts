import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, posix, sep } from 'node:path';
import type { DebuggerSettings } from '@vibegate/debugger';
import { cloneBranch, type Checkout } from '@vibegate/github-io';
import type { LibrarySettings, TargetSettings } from '@vibegate/runner';
import {
  attempt,
  failed,
  named,
  notChecked,
  ok,
  warning,
  type Check,
  type Log,
  type Result,
} from './check.ts';
import { readGit } from './read-git.ts';
import { count, listSome } from './wording.ts';

export interface Clone {
  readonly checkout: Checkout;
  /** The paths of the committed files. */
  readonly files: readonly string[];
}

type Source = Pick<LibrarySettings, 'repository' | 'branch'>;

export async function checkRepository(
  settings: DebuggerSettings,
  { folder, hasGit, log }: { readonly folder: string; readonly hasGit: boolean; readonly log: Log },
): Promise<{ checks: Check[]; clone?: Clone }> {
  const { library } = settings;
  if (hasGit) log(`Cloning ${library.branch}…`);
  const { clone, ...result } = hasGit
    ? await tryClone(library, folder, 'library')
    : { ...notChecked('It needs git.'), clone: undefined };
  const changes = clone
    ? await attempt(() => checkChanges(settings, clone.checkout))
    : notChecked('It needs the repository.');
  return { clone, checks: [named('repository', result), named('uncommitted', changes)] };
}

/** `key` is where the config names the repository and the branch. */
export async function tryClone(
  source: Source,
  folder: string,
  key: string,
): Promise<Result & { readonly clone?: Clone }> {
  const { repository, branch } = source;
  try {
    const checkout = await cloneBranch({ repository, branch, folder });
    const files = await readGit(folder, ['ls-files', '-z']);
    return {
      ...ok(`${branch} of ${repository} is at ${checkout.commit.slice(0, 12)}.`),
      clone: { checkout, files },
    };
  } catch (error) {
    return failed(await explainClone(source, key, error as Error));
  }
}

async function explainClone(
  { repository, branch }: Source,
  key: string,
  { message }: Error,
): Promise<string> {
  if (!existsSync(repository)) {
    return `${repository} does not exist. Create it, or set ${key}.repository to the root of the git repository.`;
  }
  const [root] = await readGit(repository, ['rev-parse', '--show-toplevel']).catch((error: Error) =>
    /not a git repository/.test(error.message) ? [null] : [],
  );
  if (root === null) {
    return `${repository} is not a git repository. Run "git init" there and commit, or set ${key}.repository.`;
  }
  if (root !== undefined && realpathSync(root) !== realpathSync(repository)) {
    return `${repository} is a folder inside the repository ${root}. Set ${key}.repository to that root, from where the repository's paths then start.`;
  }
  const branches = await readGit(repository, [
    'for-each-ref',
    '--format=%(refname:short)',
    'refs/heads',
  ]).catch(() => null);
  if (branches?.length && !branches.includes(branch)) {
    return `${repository} has no branch ${branch}. Set ${key}.branch to one that it has (${listSome(branches)}), or fetch ${branch}.`;
  }
  const [head] = await readGit(repository, ['rev-parse', '--quiet', '--verify', 'HEAD']).catch(() => [
    'unknown',
  ]);
  if (head === undefined) return `${repository} has no commit yet. Commit the library on ${branch}.`;
  return `Could not clone ${branch} from ${repository}. Check ${key}.repository and ${key}.branch.\n${message}`;
}

/** For after the build, which may write the starter. */
export function checkStarter(
  { project }: TargetSettings,
  { repository, branch }: Source,
  { checkout, files }: Clone,
): Result {
  const inside = files.filter((path) => project === '.' || path.startsWith(`${project}/`));
  if (inside.length > 0) return ok(`${project} has ${count(inside.length, 'committed file')}.`);
  if (existsSync(join(checkout.folder, project))) return ok(`${project} is in the built checkout.`);
  return failed(
    existsSync(join(repository, project))
      ? `${project} is not committed on ${branch}, and a night sees only what is. Commit it there, and see that .gitignore does not hide it.`
      : `There is no ${project} on ${branch}. Set the target's project to the starter's folder, from the repository's root.`,
  );
}

async function checkChanges(
  { library, sandbox, runsFolder }: DebuggerSettings,
  { commit }: Checkout,
): Promise<Result> {
  const { branch } = library;
  const repository = realpathSync(library.repository);
  const [isBare] = await readGit(repository, ['rev-parse', '--is-bare-repository']);
  if (isBare === 'true') return ok('The repository is bare, so it has no uncommitted work.');
  // The config, the prompts and the like are hidden from agents, and read from the disk.
  const readFromDisk = [...(sandbox?.hidden ?? []), dirname(runsFolder)]
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path))
    .filter((path) => path.startsWith(repository + sep));
  const isOwn = (path: string): boolean =>
    readFromDisk.some((own) => `${join(repository, path)}${sep}`.startsWith(own + sep)) ||
    path.split(posix.sep).includes('node_modules');

  const entries = await readGit(repository, [
    'status',
    '--porcelain',
    '-z',
    '--no-renames',
    '--untracked-files=all',
  ]);
  const changed = entries.map((entry) => entry.slice(3)).filter((path) => !isOwn(path));
  const [ahead = '0'] = await readGit(repository, [
    'rev-list',
    '--count',
    '--ignore-missing',
    'HEAD',
    `^${commit}`,
  ]);
  const unseen = [
    changed.length > 0 &&
      `A night will not see the changes to ${listSome(changed)}. Commit on ${branch} those that it should.`,
    ahead !== '0' &&
      `What is checked out has ${count(Number(ahead), 'commit')} that ${branch} lacks, and a night tests ${branch}. Merge, or set library.branch.`,
  ].filter((line) => line !== false);
  return unseen.length > 0 ? warning(unseen.join('\n')) : ok(`All your work is on ${branch}.`);
}

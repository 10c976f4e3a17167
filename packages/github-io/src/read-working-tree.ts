import { findDefaultBranch } from './check-out-ref.ts';
import { git, type Author } from './git.ts';

export interface WorkingTree {
  readonly root: string;
  /** Undefined when the head is detached. */
  readonly currentBranch: string | undefined;
  readonly defaultBranch: string | undefined;
  /** The files of the last commit, from the root. Null when there is no commit yet. */
  readonly committed: readonly string[] | null;
  /** The files that git does not ignore, committed or not, less any `node_modules`. */
  readonly files: readonly string[];
  readonly author: Author | undefined;
  /** `owner/name`, when `origin` or else another remote is on github.com. */
  readonly github: string | undefined;
  /** Those of these paths that git would ignore. */
  findIgnored(paths: readonly string[]): Promise<string[]>;
}

const GITHUB_REMOTE =
  /(?:^|[/@])(?:www\.|ssh\.)?github\.com(?::\d+\/|[:/])([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/im;

/** Reads the repository around a folder, and changes nothing in it. Null when there is none. */
export async function readWorkingTree(folder: string): Promise<WorkingTree | null> {
  const top = await git(['rev-parse', '--show-toplevel'], { cwd: folder }).catch((error: Error) => {
    if (error.message.includes('not a git repository')) return null;
    throw error;
  });
  if (top === null) return null;
  const root = top.replace(/\n$/, '');
  // Each of these fails when it has nothing to tell.
  const ask = async (...args: string[]): Promise<string | undefined> =>
    (await git(args, { cwd: root }).catch(() => '')).replace(/\n$/, '') || undefined;
  const [currentBranch, defaultBranch, head, files, name, email, origin, remotes] = await Promise.all([
    ask('branch', '--show-current'),
    findDefaultBranch(root),
    ask('rev-parse', '--verify', 'HEAD'),
    git(['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--exclude=node_modules'], {
      cwd: root,
    }),
    ask('config', 'user.name'),
    ask('config', 'user.email'),
    ask('config', 'remote.origin.url'),
    ask('config', '--get-regexp', String.raw`^remote\..*\.url$`),
  ]);
  const addresses = origin ?? remotes?.replaceAll(/^\S+ /gm, '') ?? '';
  return {
    root,
    currentBranch,
    defaultBranch,
    committed: head ? splitPaths(await ask('ls-tree', '-r', '-z', '--name-only', head)) : null,
    files: splitPaths(files).filter((path) => !path.split('/').includes('node_modules')),
    author: name && email ? { name, email } : undefined,
    github: GITHUB_REMOTE.exec(addresses)?.[1],
    findIgnored: async (paths) =>
      splitPaths(
        await git(['check-ignore', '-z', '--stdin'], { cwd: root, input: paths.join('\0') }).catch(() => ''),
      ),
  };
}

function splitPaths(output: string | undefined): string[] {
  return [...new Set(output?.split('\0').filter(Boolean))].toSorted();
}

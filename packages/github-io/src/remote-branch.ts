import { readFile } from 'node:fs/promises';
import { join, posix, resolve } from 'node:path';
import { resolveRef } from './check-out-ref.ts';
import type { Checkout } from './checkout.ts';
import { decodeExactly } from './decode-text.ts';
import { git } from './git.ts';
import { importCommit, type PlannedCommit } from './import-commit.ts';
import { readBlobs, readCommit, type PathFilter } from './read-commit.ts';
import { withScratchRepository } from './scratch.ts';

export interface Remote {
  /** A bare repository's folder, or an address when there is a `connection`. */
  readonly remote: string;
  /** Runs a git command that talks to the address. */
  readonly connection?: (args: readonly string[], cwd: string) => Promise<string>;
}

export interface RemoteBranch extends Remote {
  readonly branch: string;
}

type ReadFile = (path: string) => Promise<string | null>;

const PUSH_ATTEMPTS = 10;

export async function readRemoteFile(target: RemoteBranch, path: string): Promise<string | null> {
  if (!target.connection) return readAt(target.remote, refOf(target), path);
  return withScratchRepository(async (scratch) =>
    readAt(scratch, await fetchRef(scratch, target, refOf(target)), path),
  );
}

export async function readRemoteFiles(
  target: RemoteBranch,
  wanted: PathFilter,
): Promise<Record<string, string>> {
  const read = async (repository: string): Promise<Record<string, string>> => {
    const tip = await fetchRef(repository, target, refOf(target));
    return tip === null ? {} : readCommit(repository, tip, wanted);
  };
  return target.connection ? withScratchRepository(read) : read(target.remote);
}

/** Commits on the branch's tip and pushes. When someone else got there first, it plans again on their commit. */
export async function commitOnRemote(
  target: RemoteBranch,
  plan: (read: ReadFile) => Promise<PlannedCommit>,
): Promise<void> {
  const ref = refOf(target);
  const commitFrom = async (scratch: string): Promise<void> => {
    let tip = await fetchRef(scratch, target, ref);
    for (let attempt = 1; ; attempt += 1) {
      const parent = tip;
      const commit = await importCommit(scratch, parent, await plan((path) => readAt(scratch, parent, path)));
      if (commit === null) return;
      try {
        await pushRef(scratch, target, `${commit}:${ref}`);
        return;
      } catch (error) {
        tip = await fetchRef(scratch, target, ref, { withHistory: true }).catch(() => Promise.reject(error));
        // Only the reply was lost, and planning again would make the change twice.
        if (tip !== null && (await isAncestor(scratch, commit, tip))) return;
        if (attempt === PUSH_ATTEMPTS || tip === parent) throw error;
      }
    }
  };
  await withScratchFor(target, commitFrom);
}

/** The commit that a ref has on the remote, made readable in `scratch`, which borrows a local remote's objects. */
export async function fetchRef(
  scratch: string,
  { remote, connection }: Remote,
  ref: string,
  { withHistory = false } = {},
): Promise<string | null> {
  if (!connection) {
    const listing = await git(['for-each-ref', '--format=%(objectname) %(refname)', ref], { cwd: remote });
    const line = listing.split('\n').find((each) => each.endsWith(` ${ref}`));
    return line?.split(' ')[0] ?? null;
  }
  try {
    const depth = withHistory ? [] : ['--depth=1'];
    await connection(['fetch', '--quiet', '--no-tags', ...depth, '--', remote, ref], scratch);
  } catch (error) {
    if (/couldn't find remote ref/i.test((error as Error).message)) return null;
    throw error;
  }
  return (await readFile(join(scratch, 'FETCH_HEAD'), 'utf8')).split('\t')[0] ?? null;
}

/** Pushes from a repository of its own, so that the source's settings and hooks play no part. */
export async function pushCommit(
  target: RemoteBranch,
  source: Pick<Checkout, 'gitFolder' | 'commit'>,
  inspect: (repository: string, commit: string) => Promise<void>,
): Promise<void> {
  await withBorrowedCommit(source, async (scratch, commit) => {
    await inspect(scratch, commit);
    await pushRef(scratch, target, `${commit}:${refOf(target)}`);
  });
}

/** The source lends its objects, so only what the remote is ahead by is fetched. */
export async function remoteContains(
  target: Required<RemoteBranch>,
  source: Pick<Checkout, 'gitFolder' | 'commit'>,
): Promise<boolean> {
  return withBorrowedCommit(source, async (scratch, commit) => {
    const tip = await fetchRef(scratch, target, refOf(target), { withHistory: true });
    return tip !== null && isAncestor(scratch, commit, tip);
  });
}

async function withBorrowedCommit<Result>(
  source: Pick<Checkout, 'gitFolder' | 'commit'>,
  use: (scratch: string, commit: string) => Promise<Result>,
): Promise<Result> {
  const commit = await resolveRef(source.gitFolder, source.commit);
  const lender = await git(['rev-parse', '--git-common-dir'], { cwd: source.gitFolder });
  return withScratchRepository(
    (scratch) => use(scratch, commit),
    resolve(source.gitFolder, lender.replace(/\n$/, '')),
  );
}

export async function pushRef(
  scratch: string,
  { remote, connection }: Remote,
  refspec: string,
  flags: readonly string[] = [],
): Promise<void> {
  const args = ['push', '--quiet', ...flags, '--', remote, refspec];
  await (connection ? connection(args, scratch) : git(args, { cwd: scratch }));
}

/** What `git ls-remote --symref` prints for one ref. */
export async function listRef({ remote, connection }: Required<Remote>, ref: string): Promise<string> {
  return withScratchRepository((scratch) =>
    connection(['ls-remote', '--symref', '--', remote, ref], scratch),
  );
}

/** The commit of each branch whose name starts with the prefix, in the order of their names. */
export async function listBranchTips(
  { remote, connection }: Remote,
  prefix: string,
): Promise<Map<string, string>> {
  const args = ['ls-remote', '--heads', '--', remote];
  const listing = await withScratchRepository((cwd) =>
    connection ? connection(args, cwd) : git(args, { cwd }),
  );
  const tips = [...listing.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)].map(
    ([, tip = '', name = '']) => [name, tip] as const,
  );
  return new Map(tips.filter(([name]) => name.startsWith(prefix)));
}

/** A branch that is gone already is no error, so this can be repeated. */
export async function deleteRemoteBranch(target: RemoteBranch): Promise<void> {
  const isThere = async (): Promise<boolean> =>
    (await listBranchTips(target, target.branch)).has(target.branch);
  if (!(await isThere())) return;
  await withScratchFor(target, (scratch) => pushRef(scratch, target, `:${refOf(target)}`)).catch(
    async (error: unknown) => {
      if (await isThere()) throw error;
    },
  );
}

/** A scratch repository in which what `fetchRef` returns can be read. */
export async function withScratchFor<Result>(
  { remote, connection }: Remote,
  use: (scratch: string) => Promise<Result>,
): Promise<Result> {
  return withScratchRepository(use, connection ? undefined : remote);
}

async function isAncestor(cwd: string, ancestor: string, commit: string): Promise<boolean> {
  return git(['merge-base', '--is-ancestor', ancestor, commit], { cwd }).then(
    () => true,
    () => false,
  );
}

export function refOf({ branch }: Pick<RemoteBranch, 'branch'>): string {
  // In a refspec or an object's name these would mean something else.
  if (!/^[^\s:^~?*[\\]+$/.test(branch) || /\.\.|@\{/.test(branch)) {
    throw new Error(`Expected the name of a branch, but got "${branch}".`);
  }
  return `refs/heads/${branch}`;
}

async function readAt(repository: string, tip: string | null, path: string): Promise<string | null> {
  if (tip === null) return null;
  const [bytes = null] = await readBlobs(repository, [`${tip}:${posix.normalize(path)}`]);
  return bytes && decodeExactly(bytes, path);
}

import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import type { BranchCommit } from './forge.ts';
import { authorVariables, git } from './git.ts';
import { readCommit, type PathFilter } from './read-commit.ts';
import { withScratch } from './scratch.ts';

export interface RemoteBranch {
  readonly remote: string;
  readonly branch: string;
}

type ReadFile = (path: string) => Promise<string | null>;

const PUSH_ATTEMPTS = 10;

export async function readRemoteFile(target: RemoteBranch, path: string): Promise<string | null> {
  return withScratch(async (scratch) => readAt(scratch, await fetchTip(scratch, target), path));
}

export async function readRemoteFiles(
  target: RemoteBranch,
  wanted: PathFilter,
): Promise<Record<string, string>> {
  return withScratch(async (scratch) => {
    const tip = await fetchTip(scratch, target);
    return tip === null ? {} : readCommit(scratch, tip, wanted);
  });
}

/** Commits on the branch's tip and pushes. When someone else got there first, it plans again on their commit. */
export async function commitOnRemote(
  target: RemoteBranch,
  plan: (read: ReadFile) => Promise<BranchCommit>,
): Promise<void> {
  for (let attempt = 1; ; attempt += 1) {
    const isDone = await withScratch(async (scratch) => {
      const tip = await fetchTip(scratch, target);
      const commit = await createCommit(scratch, tip, await plan((path) => readAt(scratch, tip, path)));
      if (commit === null) return true;
      try {
        await git(['push', '--quiet', target.remote, `${commit}:refs/heads/${target.branch}`], {
          cwd: scratch,
        });
        return true;
      } catch (error) {
        if (attempt === PUSH_ATTEMPTS || (await fetchTip(scratch, target)) === tip) throw error;
        return false;
      }
    });
    if (isDone) return;
  }
}

async function fetchTip(scratch: string, { remote, branch }: RemoteBranch): Promise<string | null> {
  const options = { cwd: scratch };
  const ref = `refs/heads/${branch}`;
  await git(['init', '--quiet', '--template='], options);
  if ((await git(['ls-remote', remote, ref], options)) === '') return null;
  await git(['fetch', '--quiet', '--no-tags', remote, ref], options);
  return (await git(['rev-parse', 'FETCH_HEAD'], options)).trim();
}

async function readAt(scratch: string, tip: string | null, path: string): Promise<string | null> {
  if (tip === null || (await git(['ls-tree', tip, '--', path], { cwd: scratch })) === '') return null;
  return git(['cat-file', 'blob', `${tip}:${path}`], { cwd: scratch });
}

/** Returns null when the files are on the branch already. */
async function createCommit(
  scratch: string,
  tip: string | null,
  commit: BranchCommit,
): Promise<string | null> {
  const options = { cwd: scratch, env: authorVariables(commit.author) };
  for (const [path, text] of Object.entries(commit.files)) {
    const file = resolve(scratch, path);
    if (!file.startsWith(scratch + sep) || file.startsWith(join(scratch, '.git', sep))) {
      throw new Error(`Expected a path inside the branch, but got "${path}".`);
    }
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text);
  }
  if (tip !== null) await git(['read-tree', tip], options);
  await git(['add', '--force', '--ignore-removal', '.'], options);
  const tree = await git(['write-tree'], options);
  if (tip !== null && tree === (await git(['rev-parse', `${tip}^{tree}`], options))) return null;
  const parent = tip === null ? [] : ['-p', tip];
  return (await git(['commit-tree', tree.trim(), ...parent, '-m', commit.message], options)).trim();
}

import { existsSync } from 'node:fs';
import { decodeText } from './decode-text.ts';
import { git, gitBytes } from './git.ts';

export type PathFilter = (path: string) => boolean;

/** Reads files from each branch that matches a pattern, local or fetched from a remote, without checking any out. */
export async function readBranches(
  repository: string,
  pattern: string,
  wanted: PathFilter,
): Promise<{ branch: string; files: Record<string, string> }[]> {
  if (!existsSync(repository)) throw new Error(`The repository ${repository} does not exist.`);
  const patterns = ['heads', 'remotes', 'remotes/*'].map((kind) => `refs/${kind}/${pattern}`);
  const refs = await git(['for-each-ref', '--format=%(refname)', ...patterns], { cwd: repository });
  const byBranch = new Map<string, string>();
  for (const ref of refs.split('\n').filter(Boolean)) {
    const branch = ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, '');
    if (!byBranch.has(branch)) byBranch.set(branch, ref);
  }
  const branches = [];
  for (const [branch, ref] of byBranch) {
    branches.push({ branch, files: await readCommit(repository, ref, wanted) });
  }
  return branches;
}

export async function readCommit(
  cwd: string,
  commit: string,
  wanted: PathFilter,
): Promise<Record<string, string>> {
  const listing = await git(['ls-tree', '-r', '-z', '--full-tree', commit], { cwd });
  const blobs = listing.split('\0').flatMap((entry) => {
    const [, id, path] = /^100\d{3} blob (\w+)\t(.*)$/s.exec(entry) ?? [];
    return id !== undefined && path !== undefined && wanted(path) ? [{ id, path }] : [];
  });
  const contents = await readBlobs(
    cwd,
    blobs.map(({ id }) => id),
  );
  return Object.fromEntries(
    blobs.map(({ path }, index) => [path, decodeText(contents[index] ?? Buffer.alloc(0))]),
  );
}

/** Takes ids, or names such as `COMMIT:PATH`, and gives null for one that is not a file. */
export async function readBlobs(cwd: string, names: readonly string[]): Promise<(Buffer | null)[]> {
  if (names.length === 0) return [];
  const broken = names.find((name) => /[\r\n]/.test(name));
  if (broken !== undefined) {
    throw new Error(`Expected a path on one line, but got ${JSON.stringify(broken)}.`);
  }

  // Each object comes as a line that ends in its size, then its bytes and a newline.
  const output = await gitBytes(['cat-file', '--batch'], { cwd, input: `${names.join('\n')}\n` });
  let offset = 0;
  return names.map(() => {
    const start = output.indexOf('\n', offset) + 1;
    const [, type, size] = /^\w+ (\w+) (\d+)\n$/.exec(output.toString('utf8', offset, start)) ?? [];
    offset = size === undefined ? start : start + Number(size) + 1;
    return type === 'blob' ? output.subarray(start, offset - 1) : null;
  });
}

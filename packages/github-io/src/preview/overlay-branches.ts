import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { git } from '../git.ts';
import {
  fetchRef,
  listRef,
  pushRef,
  refOf,
  withScratchFor,
  type Remote,
  type RemoteBranch,
} from '../remote-branch.ts';
import { withScratch } from '../scratch.ts';
import type { Overlay } from './overlay.ts';

export interface OverlayBranches {
  /** The overlay's repository, created if need be. */
  repository(): Promise<Remote>;
  /** The previewed copy of a branch, unless the real branch has changed since it was made. */
  find(branch: string): Promise<RemoteBranch | null>;
  /** The same, made from the real branch if there is no copy yet. */
  open(branch: string): Promise<RemoteBranch>;
  withFiles<Result>(
    branch: string,
    use: (copies: Record<string, string>) => Promise<Result>,
  ): Promise<Result | null>;
}

export function openOverlayBranches({ folder }: Overlay, real: Required<Remote>): OverlayBranches {
  const local = { remote: join(folder, 'code.git') };
  // A copy is named after the real commit that it began from, so a stale one is never found.
  const copyOf = (branch: string, realTip: string | null): RemoteBranch => ({
    ...local,
    branch: `${realTip ?? 'new'}/${branch}`,
  });
  const tipOf = (copy: RemoteBranch): Promise<string | null> => fetchRef(local.remote, local, refOf(copy));

  const repository = async (): Promise<Remote> => {
    if (!existsSync(local.remote)) await createBareRepository(folder, local.remote);
    return local;
  };
  const find = async (branch: string): Promise<RemoteBranch | null> => {
    if (!existsSync(local.remote)) return null;
    const ref = refOf({ branch });
    const line = (await listRef(real, ref)).split('\n').find((each) => each.endsWith(`\t${ref}`));
    const copy = copyOf(branch, line?.split('\t')[0] ?? null);
    return (await tipOf(copy)) === null ? null : copy;
  };

  return {
    repository,
    find,
    async open(branch) {
      const found = await find(branch);
      if (found) return found;
      await repository();
      return withScratchFor(real, async (scratch) => {
        const tip = await fetchRef(scratch, real, refOf({ branch }));
        const copy = copyOf(branch, tip);
        if (tip === null) return copy;
        await pushRef(scratch, local, `${tip}:${refOf(copy)}`).catch(async (error: unknown) => {
          if ((await tipOf(copy)) === null) throw error;
        });
        return copy;
      });
    },
    async withFiles(branch, use) {
      const copy = await find(branch);
      const tip = copy && (await tipOf(copy));
      return tip === null ? null : withScratch(async (files) => use(await writeFilesOf(local, tip, files)));
    },
  };
}

/** It appears by one rename, so a crash cannot leave half of it. */
async function createBareRepository(parent: string, folder: string): Promise<void> {
  await mkdir(parent, { recursive: true });
  const cwd = await mkdtemp(join(parent, '.draft-'));
  try {
    await git(['init', '--quiet', '--bare', '--template=', '--object-format=sha1'], { cwd });
    await git(['config', 'receive.shallowUpdate', 'true'], { cwd });
    await rename(cwd, folder).catch((error: unknown) =>
      existsSync(folder) ? undefined : Promise.reject(error),
    );
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}

async function writeFilesOf(local: Remote, commit: string, folder: string): Promise<Record<string, string>> {
  return withScratchFor(local, async (cwd) => {
    // An attributes file on the branch must not rewrite bytes or start a filter.
    await mkdir(join(cwd, 'info'));
    await writeFile(join(cwd, 'info/attributes'), '* -text -filter -ident -working-tree-encoding\n');
    const inFolder = { cwd: folder, env: { GIT_DIR: cwd, GIT_WORK_TREE: folder } };
    await git(['read-tree', '--reset', '-u', commit], inFolder);
    const listing = await git(['ls-files', '--stage', '-z'], inFolder);
    const paths = listing.split('\0').flatMap((entry) => /^100\d{3} [^\t]*\t(.*)$/s.exec(entry)?.[1] ?? []);
    return Object.fromEntries(paths.map((path) => [path, join(folder, path)]));
  });
}

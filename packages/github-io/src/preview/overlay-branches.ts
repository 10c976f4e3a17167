import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { git } from '../git.ts';
import {
  deleteRemoteBranch,
  fetchRef,
  listBranchTips,
  pushRef,
  refOf,
  withScratchFor,
  type Remote,
  type RemoteBranch,
} from '../remote-branch.ts';
import type { Overlay } from './overlay.ts';
import { ofKind } from './previewed-state.ts';

export interface OverlayBranches {
  /** The overlay's repository, created if need be. */
  repository(): Promise<Remote>;
  /** Real and previewed names, without those that the preview deleted. */
  list(prefix: string): Promise<string[]>;
  /** Where a branch is read from: its previewed copy, else the real one. Null when there is none. */
  find(branch: string): Promise<RemoteBranch | null>;
  /** The previewed copy, made from the real branch if there is none yet. */
  open(branch: string): Promise<RemoteBranch>;
  /** Returns whether there was such a branch. */
  delete(branch: string): Promise<boolean>;
}

interface BranchState {
  readonly realTip: string | undefined;
  /** False too when the preview deleted it. */
  readonly showsReal: boolean;
  readonly copy: RemoteBranch;
  readonly copyTip: string | undefined;
}

const NO_TIP = 'new';

export function openOverlayBranches(overlay: Overlay, real: Remote): OverlayBranches {
  const local = { remote: join(overlay.folder, 'code.git') };
  // A copy is named after the real commit that it began from, so a stale one is never found.
  const copyOf = (branch: string, realTip = NO_TIP): RemoteBranch => ({
    ...local,
    branch: `${realTip}/${branch}`,
  });

  const survey = async (
    prefix: string,
  ): Promise<{ names: Set<string>; stateOf(branch: string): BranchState }> => {
    const realTips = await listBranchTips(real, prefix);
    const copyTips = existsSync(local.remote) ? await listBranchTips(local, '') : new Map<string, string>();
    const deletions = ofKind(await overlay.read(), 'delete');
    const copied = [...copyTips.keys()].map((name) => name.slice(name.indexOf('/') + 1));
    return {
      names: new Set([...realTips.keys(), ...copied.filter((name) => name.startsWith(prefix))]),
      stateOf(branch) {
        const realTip = realTips.get(branch);
        const isDeleted = deletions.some((each) => each.branch === branch && each.over === realTip);
        const copy = copyOf(branch, realTip);
        return {
          realTip,
          showsReal: realTip !== undefined && !isDeleted,
          copy,
          copyTip: copyTips.get(copy.branch),
        };
      },
    };
  };
  const stateOf = async (branch: string): Promise<BranchState> => (await survey(branch)).stateOf(branch);
  const exists = ({ showsReal, copyTip }: BranchState): boolean => showsReal || copyTip !== undefined;
  const repository = async (): Promise<Remote> => {
    if (!existsSync(local.remote)) await createBareRepository(overlay.folder, local.remote);
    return local;
  };

  return {
    repository,
    async list(prefix) {
      const all = await survey(prefix);
      return [...all.names].filter((name) => exists(all.stateOf(name))).toSorted();
    },
    async find(branch) {
      const { showsReal, copy, copyTip } = await stateOf(branch);
      if (copyTip !== undefined) return copy;
      return showsReal ? { ...real, branch } : null;
    },
    async open(branch) {
      await repository();
      const { showsReal, copy, copyTip } = await stateOf(branch);
      if (copyTip !== undefined || !showsReal) return copy;
      return withScratchFor(real, async (scratch) => {
        const tip = await fetchRef(scratch, real, refOf({ branch }));
        if (tip === null) return copyOf(branch);
        await pushRef(scratch, local, `${tip}:${refOf(copyOf(branch, tip))}`).catch(
          async (error: unknown) => {
            if ((await stateOf(branch)).copyTip === undefined) throw error;
          },
        );
        return copyOf(branch, tip);
      });
    },
    async delete(branch) {
      const state = await stateOf(branch);
      if (state.showsReal && state.realTip) {
        await overlay.add({ kind: 'delete', branch, over: state.realTip });
      }
      if (state.copyTip !== undefined) await deleteRemoteBranch(state.copy);
      return exists(state);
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

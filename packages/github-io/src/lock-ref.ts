import { createHash } from 'node:crypto';
import { readFileSync, readlinkSync } from 'node:fs';
import { hostname, networkInterfaces } from 'node:os';
import { z } from 'zod';
import { refuseNewer } from './format-version.ts';
import { git } from './git.ts';
import { importCommit } from './import-commit.ts';
import { fetchRef, pushRef, withScratchFor, type Remote } from './remote-branch.ts';

const holderSchema = z.object({
  version: z.literal(1),
  id: z.string(),
  machine: z.string(),
  pid: z.int().positive(),
  leaseMs: z.number().positive(),
  /** Makes each renewal a different commit. */
  beat: z.int(),
});

export type Holder = z.infer<typeof holderSchema>;

export interface LockState {
  /** Null when the lock is free. */
  readonly commit: string | null;
  /** Missing too when the ref holds something that is no holder. */
  readonly holder?: Holder | undefined;
}

export interface LockRef {
  readonly name: string;
  read(): Promise<LockState>;
  /** Sets the holder, or frees the lock, if the ref is still at `expected`. Returns the ref's state either way. */
  swap(expected: string | null, holder: Holder | null): Promise<LockState>;
}

const AUTHOR = { name: 'Vibegate', email: 'vibegate@localhost' };

/** A ref that is neither a branch nor a tag, so clones do not fetch it and no list shows it. */
export function openLockRef(remote: Remote, lock: string): LockRef {
  const escaped = lock.replaceAll(/[^A-Za-z0-9-]/gu, (letter) => `_${Buffer.from(letter).toString('hex')}`);
  const name = `refs/vibegate/locks/${escaped || '_'}`;

  const read = (): Promise<LockState> =>
    withScratchFor(remote, async (scratch) => {
      const commit = await fetchRef(scratch, remote, name);
      if (commit === null) return { commit };
      return { commit, holder: parseHolder(await git(['cat-file', '-p', commit], { cwd: scratch }), name) };
    });

  return {
    name,
    read,
    swap: (expected, holder) =>
      withScratchFor(remote, async (scratch) => {
        const message = JSON.stringify(holder);
        const commit = holder && (await importCommit(scratch, null, { files: {}, message, author: AUTHOR }));
        try {
          await pushRef(scratch, remote, `${commit ?? ''}:${name}`, [
            `--force-with-lease=${name}:${expected ?? ''}`,
          ]);
          return { commit, holder: holder ?? undefined };
        } catch (error) {
          const state = await read().catch(() => Promise.reject(error));
          if (state.commit === expected) throw error;
          return state;
        }
      }),
  };
}

/** The same for two processes only if each can see the other's id. It is a hash, since a ref may be public. */
export function thisMachine(): string {
  let marks: unknown[];
  try {
    marks = [readFileSync('/proc/sys/kernel/random/boot_id', 'utf8'), readlinkSync('/proc/self/ns/pid')];
  } catch {
    marks = Object.values(networkInterfaces()).flatMap((addresses) => addresses?.map(({ mac }) => mac));
  }
  return createHash('sha256')
    .update(JSON.stringify([hostname(), marks]))
    .digest('hex');
}

/** A newer holder's lease cannot be read, so taking its lock over could have two runs write at once. */
function parseHolder(commit: string, name: string): Holder | undefined {
  let stored: unknown;
  try {
    stored = JSON.parse(commit.slice(commit.indexOf('\n\n')));
  } catch {
    return undefined;
  }
  refuseNewer(stored, `The lock ${name}`);
  return holderSchema.safeParse(stored).data;
}

import { AsyncLocalStorage } from 'node:async_hooks';
import { takeLease, type Lease, type LeaseSettings } from './lease.ts';
import { openLockRef } from './lock-ref.ts';
import type { Remote } from './remote-branch.ts';

export interface Locks {
  withLock<Result>(remote: Remote, name: string, work: () => Promise<Result>): Promise<Result>;
  /** Throws if the caller runs under a lock that has been lost. */
  confirmHeld(): Promise<void>;
}

export function createLocks(settings: LeaseSettings): Locks {
  const held = new AsyncLocalStorage<readonly { name: string; lease: Lease; isOver: boolean }[]>();
  return {
    async withLock(remote, name, work) {
      const outer = held.getStore() ?? [];
      // Work that asks again for the lock it holds would wait for itself.
      if (outer.some((each) => each.name === name && !each.isOver)) return work();
      const lock = { name, lease: await takeLease(name, openLockRef(remote, name), settings), isOver: false };
      try {
        return await held.run([...outer, lock], work);
      } finally {
        lock.isOver = true;
        await lock.lease.release();
      }
    },
    async confirmHeld() {
      for (const { lease } of held.getStore() ?? []) await lease.confirm();
    },
  };
}

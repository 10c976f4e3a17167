import { setTimeout as sleep } from 'node:timers/promises';

/** A holder refreshes its lock. One that has gone this long without was left by a killed process. */
const STALE_MS = 10_000;
const LONGEST_WAIT_MS = 120_000;

/** Does the work while holding the lock, which is a folder at `path`. */
export async function withLock<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const release = await acquire(path);
  try {
    return await work();
  } finally {
    // A lock that cannot be removed goes stale, and is no reason to report finished work as failed.
    await release().catch(() => undefined);
  }
}

async function acquire(path: string): Promise<() => Promise<void>> {
  // Loading this library installs signal handlers, which a program that only edits text should be spared.
  const { lock } = await import('proper-lockfile');
  const deadline = Date.now() + LONGEST_WAIT_MS;
  while (Date.now() < deadline) {
    try {
      // By default a lost lock throws from a timer and ends the process. `editFile` copes with losing one.
      return await lock(path, { lockfilePath: path, realpath: false, stale: STALE_MS, onCompromised() {} });
    } catch (error) {
      // The library's own retries would also wait out a folder that cannot be written to.
      if (!isContention(error as NodeJS.ErrnoException)) throw error;
      await sleep(10 + Math.random() * 40);
    }
  }
  throw new Error(
    `Waited ${LONGEST_WAIT_MS / 1000} s for the lock ${path}. If no other process is writing the file, remove that folder.`,
  );
}

/** The lock is held, or it vanished just after we made it, removed by a rival who had seen the stale one. */
function isContention({ code, syscall }: NodeJS.ErrnoException): boolean {
  return code === 'ELOCKED' || (code === 'ENOENT' && syscall !== 'mkdir');
}

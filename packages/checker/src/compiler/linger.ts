import { setTimeout as sleep } from 'node:timers/promises';

// A program costs about as much to make as 50 small pages do to check.
const FULL_ENOUGH = 96;
const QUIET_MS = 40;
const MAX_WAITS = 12;

/** Waits for a fuller batch, for about half a second at most, and only while the queue keeps growing. */
export async function linger(
  queue: readonly unknown[],
  wait: (milliseconds: number) => Promise<unknown> = sleep,
): Promise<void> {
  let seen = 0;
  for (let waits = 0; waits < MAX_WAITS && seen < queue.length && queue.length < FULL_ENOUGH; waits += 1) {
    seen = queue.length;
    await wait(QUIET_MS);
  }
}

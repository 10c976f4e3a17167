import { randomUUID } from 'node:crypto';
import { isGone } from './local-process.ts';
import type { Clock } from './clock.ts';
import { thisMachine, type Holder, type LockRef } from './lock-ref.ts';

export interface LeaseSettings {
  readonly leaseMs: number;
  readonly clock: Clock;
  readonly log: (line: string) => void;
}

export interface Lease {
  /** Throws unless the lock is this holder's, and will be for most of a lease. */
  confirm(): Promise<void>;
  release(): Promise<void>;
}

const REMIND_EVERY_MS = 300_000;
const SWAP_ATTEMPTS = 3;

/** Waits for a lock, takes it, and renews it until it is released. */
export async function takeLease(name: string, ref: LockRef, settings: LeaseSettings): Promise<Lease> {
  const { leaseMs, clock, log } = settings;
  const me: Holder = {
    version: 1,
    id: randomUUID(),
    machine: thisMachine(),
    pid: process.pid,
    leaseMs,
    beat: 0,
  };
  let commit = await acquire(name, ref, me, settings);
  let age = (): number => Infinity;
  let isLost = false;
  let isReleased = false;
  let renewal: Promise<void> | undefined;

  const swapInNewBeat = async (): Promise<void> => {
    // Counted from before the push, since others count from some time after it.
    const sinceStart = startStopwatch(clock);
    me.beat += 1;
    const state = await ref.swap(commit, me);
    isLost = state.holder?.id !== me.id;
    commit = state.commit;
    if (state.holder?.beat === me.beat) age = sinceStart;
  };
  const renew = (): Promise<void> => (renewal ??= swapInNewBeat().finally(() => (renewal = undefined)));
  const timer = setInterval(() => {
    if (!isLost) renew().catch((error: Error) => log(`The lock "${name}" was not renewed: ${error.message}`));
  }, leaseMs / 4).unref();

  return {
    async confirm() {
      if (isReleased && !isLost) return;
      for (let attempt = 1; attempt <= SWAP_ATTEMPTS; attempt += 1) {
        if (isLost) break;
        await (age() < leaseMs / 3 ? undefined : renew());
        if (!isLost && age() < leaseMs / 3) return;
      }
      const what = isLost ? 'was taken over by another run' : 'could not be renewed in time';
      throw new Error(
        `The lock "${name}" ${what}, so this run writes nothing more. Run it again to finish what is left.`,
      );
    },
    async release() {
      clearInterval(timer);
      isReleased = true;
      await renewal?.catch(() => undefined);
      if (isLost) return;
      try {
        // A renewal may have landed unseen, and then the first swap misses.
        const state = await ref.swap(commit, null);
        if (state.holder?.id === me.id) await ref.swap(state.commit, null);
      } catch (error) {
        log(`The lock "${name}" was not released, and will expire by itself: ${(error as Error).message}`);
      }
    },
  };
}

/** No two clocks are compared: a lease is over when this process has seen it go unrenewed for its whole length. */
async function acquire(
  name: string,
  ref: LockRef,
  me: Holder,
  { clock, log }: LeaseSettings,
): Promise<string | null> {
  let state = await ref.read();
  let unchangedMs = 0;
  let waitedMs = 0;
  let nextReminderMs = 0;
  let failures = 0;
  while (state.holder?.id !== me.id) {
    const { commit, holder } = state;
    const leaseMs = holder?.leaseMs ?? me.leaseMs;
    if (commit === null || unchangedMs >= leaseMs || (holder?.machine === me.machine && isGone(holder.pid))) {
      if (commit !== null) log(`Taking over the lock "${name}", whose holder has stopped.`);
      // A rival that took the lock and freed it again looks like a push that failed.
      state = await ref.swap(commit, me).catch((error: unknown) => {
        failures += 1;
        return failures < SWAP_ATTEMPTS ? ref.read() : Promise.reject(error);
      });
    } else {
      if (waitedMs >= nextReminderMs) {
        log(
          `Waiting for the lock "${name}", which another run holds. If that run has died, this takes ${Math.ceil(leaseMs / 1000)} s.`,
        );
        nextReminderMs += REMIND_EVERY_MS;
      }
      // Short at first, since much work under a lock is brief.
      const pauseMs = Math.min(leaseMs / 12, 250 + waitedMs / 2);
      await clock.sleep(pauseMs);
      waitedMs += pauseMs;
      unchangedMs += pauseMs;
      state = await ref.read();
    }
    if (state.commit !== commit) unchangedMs = 0;
  }
  return state.commit;
}

/** The steady clock stops while a machine sleeps, and the wall clock can be set back, so the longer reading counts. */
function startStopwatch(clock: Clock): () => number {
  const [wall, steady] = [clock.now(), performance.now()];
  return () => Math.max(clock.now() - wall, performance.now() - steady);
}

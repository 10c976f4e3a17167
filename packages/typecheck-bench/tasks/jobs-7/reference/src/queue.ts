import { resolveSettings, type Settings } from './config/settings.ts';
import { isClaimable, type Job } from './job.ts';
import { byUrgency, type Priority } from './priority.ts';
import { retryDelay } from './retry/backoff.ts';
import { memoryStore } from './store.ts';
import { type Clock, systemClock } from './time/clock.ts';

export interface Queue {
  add(name: string, payload?: string, priority?: Priority): Job;
  /** Takes the next job. If it is not settled before its lease ends, it can be claimed again. */
  claim(): Job | undefined;
  complete(job: Job): Job;
  fail(job: Job, mayRetry: boolean): Job;
  jobs(): Job[];
}

export function createQueue(clock: Clock = systemClock, overrides?: Partial<Settings>): Queue {
  const settings = resolveSettings(overrides);
  const store = memoryStore();
  return {
    add: (name, payload = '', priority = 'normal') =>
      store.insert({ name, payload, priority, state: 'waiting', failures: 0, addedAt: clock.now(), dueAt: clock.now() }),
    claim() {
      const ready = store.all().filter((job) => isClaimable(job, clock.now()));
      const next = ready.toSorted(byUrgency).at(0);
      return next && store.update(next.id, { state: 'running', dueAt: clock.now() + settings.lease });
    },
    complete: (job) => store.update(job.id, { state: 'done' }),
    fail(job, mayRetry) {
      const failures = job.failures + 1;
      if (!mayRetry || failures >= settings.maxAttempts) return store.update(job.id, { state: 'dead', failures });
      const dueAt = clock.now() + retryDelay(settings, job.failures);
      return store.update(job.id, { state: 'waiting', failures, dueAt });
    },
    jobs: () => store.all(),
  };
}

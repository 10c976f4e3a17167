import type { Job } from './job.ts';
import type { Queue } from './queue.ts';
import { describeError } from './retry/errors.ts';

export type Handlers = Record<string, (payload: string) => Promise<void> | void>;

type Outcome = { ok: true } | { ok: false; reason: string; mayRetry: boolean };

/** Runs jobs until none is due, and gives a line of log for each. */
export async function drain(queue: Queue, handlers: Handlers): Promise<string[]> {
  const log: string[] = [];
  for (let job = queue.claim(); job; job = queue.claim()) {
    const outcome = await attempt(job, handlers);
    if (outcome.ok) queue.complete(job);
    else queue.fail(job, outcome.mayRetry);
    log.push(`${job.name}: ${outcome.ok ? 'done' : outcome.reason}`);
  }
  return log;
}

async function attempt(job: Job, handlers: Handlers): Promise<Outcome> {
  const handler = handlers[job.name];
  if (!handler) return { ok: false, reason: 'no handler', mayRetry: false };
  try {
    await handler(job.payload);
    return { ok: true };
  } catch (error) {
    return { ok: false, reason: describeError(error), mayRetry: error instanceof Error };
  }
}

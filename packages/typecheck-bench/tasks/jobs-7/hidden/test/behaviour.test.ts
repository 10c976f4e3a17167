import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createQueue, manualClock, oldestAge } from '../src/index.ts';

test("a job's age counts from when it was added, through its claims and retries", () => {
  const clock = manualClock(5000);
  const queue = createQueue(clock);
  const job = queue.add('sync');
  clock.advance(300);
  queue.add('mail');
  assert.equal(oldestAge(queue.jobs(), clock.now()), 300);
  queue.claim();
  queue.fail(job, true);
  clock.advance(400);
  assert.equal(oldestAge(queue.jobs(), clock.now()), 700);
  queue.complete(job);
  assert.equal(oldestAge(queue.jobs(), clock.now()), 400);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { countByState, createQueue, drain, manualClock } from '../src/index.ts';

test('every job is settled by the time that drain ends', async () => {
  const queue = createQueue(manualClock());
  queue.add('mail');
  queue.add('sync');
  const log = await drain(queue, { mail: () => setImmediate(), sync: () => Promise.reject(new Error('offline')) });
  assert.deepEqual(log.toSorted(), ['mail: done', 'sync: offline']);
  assert.deepEqual(countByState(queue.jobs()), { waiting: 1, running: 0, done: 1, dead: 0 });
});

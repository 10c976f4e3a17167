import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createQueue, drain, manualClock, PermanentError } from '../src/index.ts';

async function stateAfter(error: Error) {
  const queue = createQueue(manualClock());
  queue.add('sync');
  await drain(queue, { sync: () => Promise.reject(error) });
  return queue.jobs()[0]?.state;
}

test('an ordinary error is retried', async () => {
  assert.equal(await stateAfter(new Error('offline')), 'waiting');
});

test('a permanent error is not, even when it is wrapped', async () => {
  const cause = new PermanentError('no such account');
  assert.equal(await stateAfter(cause), 'dead');
  assert.equal(await stateAfter(new Error('sync failed', { cause })), 'dead');
});

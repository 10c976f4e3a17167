import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createQueue, manualClock } from '../src/index.ts';

test('the wait starts at firstRetry and doubles', () => {
  const queue = createQueue(manualClock(), { firstRetry: 100 });
  const first = queue.fail(queue.add('sync'), true);
  const second = queue.fail(first, true);
  assert.deepEqual([first.dueAt, second.dueAt, queue.fail(second, true).dueAt], [100, 200, 400]);
});

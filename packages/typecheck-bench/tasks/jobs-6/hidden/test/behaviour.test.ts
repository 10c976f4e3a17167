import assert from 'node:assert/strict';
import { test } from 'node:test';
import { backlog, createQueue, manualClock } from '../src/index.ts';

test('jobs are listed and claimed by priority, then in the order that they came', () => {
  const queue = createQueue(manualClock());
  queue.add('d', '', 'bulk');
  queue.add('b');
  queue.add('a', '', 'urgent');
  queue.add('c');
  const order = ['a', 'b', 'c', 'd'];
  assert.deepEqual(backlog(queue.jobs(), 0), order);
  assert.deepEqual(order.map(() => queue.claim()?.name), order);
});

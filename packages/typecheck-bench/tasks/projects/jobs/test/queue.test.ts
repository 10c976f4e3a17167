import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createQueue, manualClock } from '../src/index.ts';

test('a claimed job is not handed out twice', () => {
  const queue = createQueue(manualClock());
  queue.add('mail');
  assert.equal(queue.claim()?.name, 'mail');
  assert.equal(queue.claim(), undefined);
});

test('an urgent job goes ahead', () => {
  const queue = createQueue(manualClock());
  queue.add('newsletter', '', 'bulk');
  queue.add('password reset', '', 'urgent');
  assert.equal(queue.claim()?.name, 'password reset');
});

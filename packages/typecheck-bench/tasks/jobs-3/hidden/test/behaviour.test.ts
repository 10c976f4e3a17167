import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createQueue, manualClock } from '../src/index.ts';

test('an abandoned job comes back when its lease ends', () => {
  const clock = manualClock(5000);
  const queue = createQueue(clock);
  queue.add('mail');
  queue.claim();
  clock.advance(89_999);
  assert.equal(queue.claim(), undefined);
  clock.advance(1);
  assert.equal(queue.claim()?.name, 'mail');
});

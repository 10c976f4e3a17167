import { expect, test } from 'vitest';
import { linger } from './linger.ts';

test.each([
  ['nothing is waiting', 0, 0, 0],
  ['the batch is full', 100, 1, 0],
  ['the stream has stopped', 3, 0, 1],
  ['the batch fills', 6, 30, 3],
  ['a trickle never fills it', 1, 1, 12],
])('lingering ends when %s', async (_, waiting, arrivals, expectedWaits) => {
  const queue = Array.from({ length: waiting });
  let waits = 0;
  await linger(queue, async () => {
    waits += 1;
    queue.push(...Array.from({ length: arrivals }));
  });
  expect(waits).toBe(expectedWaits);
});

import { expect, test } from 'vitest';
import { scoreDimensions } from './index.ts';

test.each([
  [0, 100],
  [2, 70],
  [7, 0],
])('%i errors score %i', (errors, correctness) => {
  expect(scoreDimensions({ findings: Array.from({ length: errors }), isEmpty: false })).toEqual({
    correctness,
  });
});

test('an empty answer scores 0', () => {
  expect(scoreDimensions({ findings: [], isEmpty: true })).toEqual({ correctness: 0 });
});

import { expect, test } from 'vitest';
import { summarizeNight } from './index.ts';

const trial = (target: string, prompt: string, more: object) => ({
  target,
  prompt,
  outcome: 'completed',
  findings: [],
  scores: { correctness: 80, efficiency: 100 },
  ...more,
});

test.each([
  [0, 80],
  [60, 60],
])('an unrendered page whose source lost %i points leaves correctness at %i', (points, correctness) => {
  const deductions = [{ dimension: 'correctness', points }];
  const unrendered = { isUnrendered: true, scores: { efficiency: 100 }, deductions };
  const { targets, comparisons } = summarizeNight({
    browser: 'Chromium',
    minCoverage: 0.5,
    targets: [{ name: 'ours', subject: true }, { name: 'theirs' }],
    trials: [
      trial('ours', 'one', {}),
      trial('ours', 'two', unrendered),
      trial('theirs', 'one', {}),
      trial('theirs', 'two', {}),
    ],
  } as never);
  expect(targets[0].dimensions.correctness).toBe(correctness);
  expect(comparisons).toMatchObject([{ prompts: 1, difference: 0 }]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeComparison, summarizeNight } from './index.ts';
import { meanInterval } from './statistics.ts';

const TARGETS = [
  { name: 'ours', subject: true },
  { name: 'theirs', subject: false },
];

/** A list of scores for each prompt, in which null is an errored trial. */
const trialsOf = (target, byPrompt) =>
  byPrompt.flatMap((scores, prompt) =>
    scores.map((correctness) => ({
      target,
      prompt: `p${prompt}`,
      findings: [],
      outcome: correctness === null ? 'errored' : 'completed',
      scores: correctness === null ? null : { correctness },
    })),
  );
const summarize = (ours, theirs, more = {}) =>
  summarizeNight({
    targets: TARGETS,
    trials: [...trialsOf('ours', ours), ...trialsOf('theirs', theirs)],
    ...more,
  });

test('a difference is paired by prompt, so a hard prompt that one target missed does not sway it', () => {
  const [comparison] = summarize([[100, 80], [70], [60], [0]], [[80], [50, null], [30], [null]]).comparisons;
  // The differences are 10, 20 and 30: their standard error is 5.774, and t is 4.303.
  expect(comparison).toEqual({
    target: 'ours',
    baseline: 'theirs',
    prompts: 3,
    difference: 20,
    interval: [-4.8, 44.8],
    withheld: null,
  });
  expect(describeComparison(comparison)).toBe(
    '+20.0 over 3 prompts (95% interval -4.8 to +44.8, so no difference is shown)',
  );
});

test('repetitions of one prompt give no interval', () => {
  expect(summarize([[90, 90, 80]], [[50, 60, 50]]).comparisons).toMatchObject([
    { prompts: 1, interval: null },
  ]);
});

test('a few equal differences give no interval', () => {
  expect(summarize([[90], [80]], [[50], [40]]).comparisons).toMatchObject([
    { difference: 40, interval: null },
  ]);
});

test('a target that was at a disadvantage is not compared', () => {
  const unfair = [{ target: 'theirs', problem: 'theirs has no guide' }];
  expect(summarize([[90], [80]], [[50], [60]], { unfair }).comparisons).toMatchObject([
    { difference: null, withheld: 'theirs has no guide' },
  ]);
});

const full = [[90], [90], [90], [90], [90]];
test.each([
  ['exactly the minimum', [[90], [90], [90], [90], [null]], full, [90, 90]],
  ['a subject below it', [[90], [90], [90], [null], [null]], full, [null, null]],
  ['another target below it', full, [[90], [90], [90], [null], [null]], [90, null]],
  ['the whole night below it', full, [[90], [90], [null], [null], [null]], [null, null]],
])('coverage: %s', (_, ours, theirs, scores) => {
  const { targets, hasScore, comparisons } = summarize(ours, theirs, { minCoverage: 0.8 });
  expect(targets.map(({ overall }) => overall)).toEqual(scores);
  expect(hasScore).toBe(scores[0] !== null);
  expect(comparisons[0].difference === null).toBe(scores.includes(null));
});

test.each([
  [11, 2.201],
  [20, 2.086],
  [39, 2.023],
  [1000, 1.962],
])('t with %i degrees of freedom is %f', (freedom, t) => {
  const values = [1, -1, ...Array.from({ length: freedom - 1 }, () => 0)];
  expect(meanInterval(values)[1] / Math.sqrt(2 / freedom / (freedom + 1))).toBeCloseTo(t, 2);
});

test('the interval holds the true difference about 95 times in 100', () => {
  const draws = fc.sample(
    fc.noBias(fc.array(fc.integer({ min: -30, max: 30 }), { minLength: 12, maxLength: 12 })),
    { seed: 1, numRuns: 2000 },
  );
  const held = draws.map(meanInterval).filter(([low, high]) => low <= 0 && high >= 0);
  expect(Math.abs(held.length / draws.length - 0.95)).toBeLessThan(0.015);
});

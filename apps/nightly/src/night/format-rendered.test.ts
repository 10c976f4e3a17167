import { summarizeNight } from '@vibegate/results';
import { expect, test } from 'vitest';
import { formatNight } from './format-results.ts';

test('a night says once why a target whose trials were all scored has no score', () => {
  const run = summarizeNight({
    browser: 'Chromium',
    minCoverage: 0.8,
    targets: [{ name: 'ui', subject: true }],
    trials: [{ target: 'ui', outcome: 'completed', findings: [], scores: {}, isUnrendered: true }],
  } as never);
  const report = { status: 'done', failures: [], pullRequests: [], notMeasured: run.notMeasured };
  const text = formatNight(run as never, report as never);
  expect(text).toContain('1 of 1 trials scored (too few rendered)');
  expect(text.match(/could not measure/g)).toHaveLength(1);
});

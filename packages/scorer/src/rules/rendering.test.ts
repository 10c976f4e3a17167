import { expect, test } from 'vitest';
import { scoreRendering, type ScoredAttempt } from '../index.ts';

const found = (signature: string, more = {}) => ({
  file: 'page.tsx',
  line: 1,
  code: '',
  signature,
  message: '',
  evidence: '',
  about: null,
  ...more,
});
const noAlt = {
  dimension: 'accessibility',
  rule: 'image-alt',
  points: 8,
  file: 'page.tsx',
  line: 1,
  detail: '',
};
const attempt = { checked: { findings: [] }, deductions: [noAlt] } as unknown as ScoredAttempt;

test.each([
  [
    'an error and a failed step cost correctness',
    [found('runtime:TypeError'), found('probe:see-total')],
    70,
    92,
  ],
  [
    'what follows from a compiler error is paid for already',
    [found('runtime:TypeError', { causedBy: 'TS2304:x' })],
    100,
    92,
  ],
  [
    'a rule of axe costs once, by its worst impact',
    [found('a11y:list', { impact: 'minor' }), found('a11y:list', { impact: 'critical' })],
    100,
    77,
  ],
  [
    'what the static rule took is not taken again',
    [found('a11y:image-alt', { impact: 'critical' })],
    100,
    92,
  ],
  ['what the static rule missed is taken', [found('a11y:label', { impact: 'moderate' })], 100, 89],
])('%s', (_, findings, correctness, accessibility) => {
  const { scores, checked } = scoreRendering(attempt, { findings, isShown: true });
  expect(scores).toMatchObject({ correctness, accessibility });
  expect(checked.findings).toEqual(findings);
});

test('a page that is not shown gets no correctness or accessibility, whatever the cause', () => {
  const findings = [found('runtime:build', { causedBy: 'unknown-module:x' })];
  expect(scoreRendering(attempt, { findings, isShown: false }).scores).toMatchObject({
    correctness: 0,
    accessibility: 0,
  });
});

import { expect, test } from 'vitest';
import { readText } from '../../../testing/folders.ts';
import { summarizeNight, parseNight } from './index.ts';
import { findNightIssue } from './internal.ts';

const trial = (target, correctness, more = {}) => ({
  target,
  outcome: 'completed',
  isEmpty: false,
  findings: [],
  scores: { correctness },
  ...more,
});
const errored = (target) => trial(target, 0, { outcome: 'errored', scores: null });
const summarize = (trials) => summarizeNight({ targets: [{ name: 'a' }, { name: 'b' }], trials });

test('an empty answer counts as 0, an errored trial is left out, and what was not measured is null', () => {
  expect(
    summarize([trial('a', 85), trial('a', 0, { isEmpty: true }), errored('a'), errored('b')]),
  ).toMatchObject({
    usableTrials: 1,
    targets: [
      { name: 'a', trials: 3, scored: 2, overall: 43, dimensions: { correctness: 43, accessibility: null } },
      { name: 'b', trials: 1, scored: 0, overall: null },
    ],
  });
});

test('a night in which no agent wrote anything has no score', () => {
  expect(summarize([trial('a', 0, { isEmpty: true })])).toMatchObject({
    usableTrials: 0,
    targets: [{ overall: null }, { overall: null }],
  });
});

test.each([
  ['{', /night.json is not valid JSON/],
  ['{"version":2}', /format version 2.*Upgrade/],
  ['{"version":1}', /is not a stored night[^]*date/],
])('%s is refused with its cause', (text, message) => {
  expect(() => parseNight(text, 'night.json')).toThrow(message);
});

test("a date's newest issue is found, however its title is punctuated", () => {
  const issues = [
    'Vibe Test — nightly 2026-01-01',
    'Vibe Test -- nightly 2026-01-01',
    'Vibe Test — nightly 2026-01-02',
  ].map((title) => ({ title }));
  expect(findNightIssue(issues, '2026-01-01')).toBe(issues[1]);
  expect(findNightIssue(issues, '2026-01-03')).toBeUndefined();
});

test('a night stored in format 1 opens whole', () => {
  const text = readText(import.meta.dirname, 'testing/night-v1.json');
  const night = parseNight(text, 'night.json');
  expect(night).toEqual(JSON.parse(text));
  expect(summarizeNight(night).targets).toMatchObject([{ overall: 70 }, { overall: 100 }]);
});

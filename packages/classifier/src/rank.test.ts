import { expect, test } from 'vitest';
import { rankFailures } from './index.ts';

const seen = (signature, more = {}) => ({
  signature,
  class: 'api',
  reason: '',
  night: '1',
  target: 'a',
  prompt: 'p',
  ...more,
});
const OCCURRENCES = [
  seen('once'),
  ...Array.from({ length: 3 }, () => seen('often')),
  seen('wide', { class: 'setup' }),
  seen('wide', { prompt: 'q', target: 'b', class: 'docs', reason: 'Wrong.' }),
  seen('lasting'),
  seen('lasting', { night: '2' }),
];

test('a signature is one group across prompts and targets, ranked by nights, prompts and count', () => {
  const groups = rankFailures(OCCURRENCES);
  expect(groups.map(({ signature }) => signature)).toEqual(['lasting', 'wide', 'often', 'once']);
  expect(groups[1]).toEqual({
    signature: 'wide',
    class: 'docs',
    reason: 'Wrong.',
    count: 2,
    nights: ['1'],
    targets: ['a', 'b'],
    prompts: ['p', 'q'],
  });
});

test('the order of the occurrences makes no difference', () => {
  expect(rankFailures(OCCURRENCES.toReversed())).toEqual(rankFailures(OCCURRENCES));
});

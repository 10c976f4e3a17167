import { expect, test } from 'vitest';
import { findAffectedPrompts } from './affected-prompts.ts';

const trial = (prompt, rest) => ({
  target: 'ui',
  prompt,
  outcome: 'completed',
  isEmpty: false,
  findings: [],
  uses: [],
  masked: [],
  ...rest,
});
const night = {
  prompts: [
    { id: 'hook' },
    { id: 'expects', expectedComponents: ['Toast'] },
    { id: 'card' },
    { id: 'crashed' },
  ],
  trials: [
    trial('hook', { uses: ['useToast'], findings: [{ signature: 'TS2304:total', about: null }] }),
    trial('expects', { uses: ['Text'] }),
    trial('card', { uses: ['Card.Body'] }),
    trial('card', { target: 'other', uses: ['Toast'] }),
    trial('crashed', { outcome: 'errored' }),
  ],
};

test.each([
  [['Toast'], ['hook', 'expects']],
  [['Card.Root'], ['card']],
  [
    ['Card', 'Text'],
    ['expects', 'card'],
  ],
  [
    ['Toast', 'theming'],
    ['hook', 'expects', 'card'],
  ],
  ['everything', ['hook', 'expects', 'card']],
])('a change to %j reaches %j', (touched, prompts) => {
  expect(findAffectedPrompts(night, [{ target: 'ui', touched }]).map(({ prompt }) => prompt)).toEqual(
    prompts,
  );
});

test('each target has its own affected prompts, with the signatures that the night saw there', () => {
  const reaches = ['ui', 'other'].map((target) => ({ target, touched: ['Toast'] }));
  expect(findAffectedPrompts(night, reaches)).toEqual([
    { target: 'ui', prompt: 'hook', known: ['TS2304:total'] },
    { target: 'ui', prompt: 'expects', known: [] },
    { target: 'other', prompt: 'card', known: [] },
  ]);
});

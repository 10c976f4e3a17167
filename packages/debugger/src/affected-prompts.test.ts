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
  expect(
    findAffectedPrompts(night, [{ target: 'ui', touched }], { trialsBefore: [], aims: [] }).map(
      ({ prompt }) => prompt,
    ),
  ).toEqual(prompts);
});

test('each target has its own affected prompts, with the signatures that fresh trials saw there', () => {
  const reaches = ['ui', 'other'].map((target) => ({ target, touched: ['Toast'] }));
  const trialsBefore = [trial('expects', { findings: [{ signature: 'bad-call:toast' }] })];
  expect(findAffectedPrompts(night, reaches, { trialsBefore, aims: [] })).toEqual([
    { target: 'ui', prompt: 'hook', known: [] },
    { target: 'ui', prompt: 'expects', known: ['bad-call:toast'] },
    { target: 'other', prompt: 'card', known: [] },
  ]);
});

test.each([
  [[], ['TS2304:total']],
  [[trial('hook')], []],
])(
  "the Runner's sighting of what the fix aims at counts until a fresh trial says otherwise (%#)",
  (trialsBefore, known) => {
    const evidence = { trialsBefore, aims: ['TS2304:total'] };
    const [hook] = findAffectedPrompts(night, [{ target: 'ui', touched: ['Toast'] }], evidence);
    expect(hook.known).toEqual(known);
  },
);

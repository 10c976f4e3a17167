import { expect, test } from 'vitest';
import { simulateOdds } from './index.ts';

test('classic ships a change that does nothing as often as its formula says', async () => {
  const rate = 0.37;
  const exact = (3 * rate ** 2 - 2 * rate ** 3) * (1 - (1 - (1 - rate) ** 3) ** 3);
  const { interval } = await simulateOdds({ before: rate, attempts: 3, simulations: 4000 });
  expect(interval[0]).toBeLessThan(exact);
  expect(interval[1]).toBeGreaterThan(exact);
  expect(interval[1] - interval[0]).toBeLessThan(0.03);
});

// The chance is highest at a rate of about a third.
test.each([
  [0.34, 1, 6000],
  [0.25, 2, 2000],
  [0.6, 1, 1000],
])(
  'strict seldom ships a useless change at a rate of %d on %d prompts',
  async (before, prompts, simulations) => {
    const { ships } = await simulateOdds({ policy: 'strict', before, prompts, attempts: 3, simulations });
    expect(ships).toBeLessThanOrEqual(0.01);
  },
);

test('strict ships a true fix of a 2-in-3 error nine times in ten, in 18 trials or fewer', async () => {
  const odds = await simulateOdds({
    policy: 'strict',
    before: 2 / 3,
    after: 0,
    attempts: 3,
    simulations: 2000,
  });
  expect(odds.ships).toBeGreaterThanOrEqual(0.9);
  expect(odds.meanTrials).toBeLessThanOrEqual(18);
});

test('attempts share one reproduction, and every prompt has its own trials', async () => {
  expect(await simulateOdds({ before: 1, attempts: 3, prompts: 2, simulations: 5 })).toMatchObject({
    ships: 0,
    meanTrials: 2 * (3 + 3 * 3),
  });
});

test('the seed decides the figures', async () => {
  const trials = async (seed) =>
    (await simulateOdds({ policy: 'strict', before: 0.5, simulations: 100, seed })).meanTrials;
  expect(await trials(7)).toBe(await trials(7));
  expect(await trials(7)).not.toBe(await trials(8));
});

test.each([
  { before: 1.5 },
  { after: Number.NaN },
  { attempts: 0 },
  { prompts: 1e10 },
  { simulations: 1e10 },
  { simulations: 0.5 },
  { seed: 0.5 },
])('%j is refused by name', async (change) => {
  await expect(simulateOdds({ before: 0.5, ...change })).rejects.toThrow(
    `Expected ${Object.keys(change)[0]}`,
  );
});

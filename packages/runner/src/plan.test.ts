import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planNight } from './plan.ts';

const battery = (sizes) =>
  sizes.flatMap((size, category) =>
    Array.from({ length: size }, (_, index) => ({ id: `c${category}-${index}`, category: `c${category}` })),
  );
const SETTINGS = { prompts: battery([7, 7, 6, 1]), targets: [{ name: 'a' }, { name: 'b' }], repetitions: 1 };
const draw = (sample, date = '2026-03-01', prompts = SETTINGS.prompts) =>
  planNight({ ...SETTINGS, prompts, sample }, date)
    .prompts.map(({ id }) => id)
    .toSorted();
const nameOf = ({ target, prompt, repetition }) => `${target} ${prompt.id} ${repetition}`;

test('a sample is spread over the categories as evenly as they allow', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const categories = draw({ size: 10, seed }).map((id) => id.slice(0, 2));
      expect(categories.join(' ')).toBe('c0 c0 c0 c1 c1 c1 c2 c2 c2 c3');
    }),
    { seed: 1 },
  );
});

test("a sample follows from its seed, which is the date by default, and not from the battery's order", () => {
  expect(draw({ size: 5, seed: 'x' }, '2026-03-02', SETTINGS.prompts.toReversed())).toEqual(
    draw({ size: 5, seed: 'x' }),
  );
  expect(draw({ size: 5 }, '2026-03-02')).not.toEqual(draw({ size: 5 }));
  expect(
    new Set(Array.from({ length: 200 }, (_, seed) => draw({ size: 2, seed: `${seed}` })).flat()).size,
  ).toBe(21);
});

test('shards split the plan and its caps exactly, and keep the targets of a prompt together', () => {
  const small = fc.integer({ min: 1, max: 9 });
  fc.assert(
    fc.property(small, small, small, small, (size, repetitions, count, spare) => {
      const caps = { trials: size * repetitions * 2 + spare - 1, cost: 10 };
      const settings = { ...SETTINGS, sample: { size }, repetitions, caps };
      const shards = Array.from({ length: count }, (_, index) =>
        planNight(settings, 'date', { index: index + 1, count }),
      );
      expect(shards.flatMap(({ trials }) => trials.map(nameOf)).toSorted()).toEqual(
        planNight(settings, 'date').trials.map(nameOf).toSorted(),
      );
      expect(shards.reduce((sum, shard) => sum + shard.caps.trials, 0)).toBeLessThanOrEqual(caps.trials);
      expect(shards.reduce((sum, shard) => sum + shard.caps.cost, 0)).toBeCloseTo(10);
      for (const shard of shards) {
        expect(shard.caps.trials).toBeGreaterThanOrEqual(shard.trials.length);
        expect(shard.trials.filter(({ target }) => target === 'a')).toHaveLength(shard.trials.length / 2);
      }
    }),
    { seed: 1 },
  );
});

test('a plan that is over the cap is refused', () => {
  expect(() => planNight({ ...SETTINGS, caps: { trials: 41 } }, 'date')).toThrow(
    'The plan has 42 trials, and the cap is 41',
  );
});

import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../testing/folders.ts';
import { openBudget, openJournal } from './internal.ts';

const agent = { name: 'scripted', isReplay: false };
const open = (caps, more = {}) =>
  openBudget({ caps, concurrency: 4, agent, journal: openJournal(undefined, 'night'), ...more });

/** Offers all the trials at once. Each costs its price, or what it is allowed if that is less. */
async function offer(budget, prices, outcome = 'completed') {
  const started = await Promise.all(
    prices.map(async (price) => {
      using ticket = await budget.admit();
      if (ticket.refusal) return false;
      await ticket.spend(async (maxCost = Infinity) => {
        await nextTurn();
        return { outcome, usage: { cost: price && Math.min(price, maxCost) } };
      });
      return true;
    }),
  );
  return started.filter(Boolean).length;
}
const times = (count, price) => Array.from({ length: count }, () => price);

test('agents that start together cannot pass a cap', async () => {
  expect(await offer(open({ trials: 3 }), times(9, null))).toBe(3);
  const budget = open({ cost: 1 });
  expect(await offer(budget, times(9, 0.3))).toBe(3);
  expect([budget.spent(), budget.refusal()]).toEqual([
    { trials: 3, priced: 3, cost: 0.9 },
    'another trial could pass the cap of $1.00',
  ]);
  expect(await offer(open({ cost: 1 }), times(12, 0.1))).toBe(10);
});

test('agents that stop at their allowance never pass the cap, whatever each would cost', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.integer({ min: 1, max: 400 }), { maxLength: 30, size: 'max' }),
      async (cents) => {
        const budget = open({ cost: 5 });
        await offer(
          budget,
          cents.map((each) => each / 100),
        );
        expect(budget.spent().cost).toBeLessThanOrEqual(5.00001);
      },
    ),
    { seed: 1 },
  ));

test('a cap on money stops an agent that reports no cost', async () => {
  expect(() => open({ cost: 1 }, { agent: { ...agent, reportsCost: false } })).toThrow(
    /cap on money cannot hold/,
  );
  expect(await offer(open({ cost: 1 }), times(9, null))).toBe(1);
  expect(await offer(open({ cost: 1 }), times(9, null), 'errored')).toBe(3);
});

test('a trial of unknown cost counts against the cap as the dearest, and is still recorded as unknown', async () => {
  const budget = open({ cost: 1 });
  await offer(budget, [0.4]);
  expect(await offer(budget, times(5, null), 'limited')).toBe(1);
  expect(budget.spent()).toEqual({ trials: 2, priced: 1, cost: 0.4 });
});

test('a ticket that is not used frees its place', async () => {
  const budget = open({ trials: 1 });
  const unused = await budget.admit();
  const waiting = offer(budget, [null]);
  unused[Symbol.dispose]();
  expect([await waiting, budget.refusal()]).toEqual([1, null]);
});

test('what an earlier run and the other steps spent counts, even after a line cut short', async () => {
  const folder = tempFolder();
  const first = openJournal(folder, 'night');
  await offer(open({}, { journal: first }), [0.25]);
  appendFileSync(join(folder, 'night.jsonl'), '\n{"tri');
  await offer(open({}, { journal: openJournal(folder, 'night') }), [0.25]);

  const journal = openJournal(folder, 'night');
  expect(journal.round).toBe(first.round);
  expect(
    await offer(
      open({ cost: 1 }, { journal, elsewhere: { trials: 1, priced: 1, cost: 0.25 } }),
      times(4, 0.25),
    ),
  ).toBe(1);
});

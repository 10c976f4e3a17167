import { addSpending, type Spending, type StoredTrial } from '@vibegate/results';
import type { Child } from 'hastscript';
import { notMeasured } from '../html/parts.ts';
import { dollars } from '../html/wording.ts';

/** Only a floor where some agents reported no price, and no number where none did. */
export function describeCost({ trials, priced, cost }: Spending): Child {
  if (priced === 0) return notMeasured('not reported');
  return priced < trials ? `≥ $${(Math.floor(cost * 100 + 1e-9) / 100).toFixed(2)}` : dollars(cost);
}

export function spendingOn(trials: readonly StoredTrial[]): Spending {
  const costs = trials.map(({ usage }) => usage?.cost ?? null);
  return addSpending(costs.map((cost) => ({ trials: 1, priced: cost === null ? 0 : 1, cost: cost ?? 0 })));
}

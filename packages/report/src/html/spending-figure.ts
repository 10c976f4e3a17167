import type { Spending } from '@vibegate/results';
import type { Child } from 'hastscript';
import { notMeasured, type Stat } from './parts.ts';
import { count, dollars } from './wording.ts';

/** An agent that reported no cost did not cost nothing. */
export function spendingFigure(spent: Spending, isReplay: boolean, label = 'Cost'): Stat {
  const { trials, priced } = spent;
  if (trials === 0) return { label, value: notMeasured('none'), note: 'no agent was started' };
  const agents = count(trials, 'agent');
  if (priced === 0) return { label, value: describeCost(spent), note: `by ${agents}` };
  const note = priced === trials ? `for ${agents}` : `for ${priced} of ${agents}`;
  return { label, value: describeCost(spent), note: isReplay ? `${note}, when recorded` : note };
}

/** Only a floor where some agents reported no price, and no number where none did. */
export function describeCost({ trials, priced, cost }: Spending): Child {
  if (priced === 0) return notMeasured('not reported');
  return priced < trials ? `≥ $${(Math.floor(cost * 100 + 1e-9) / 100).toFixed(2)}` : dollars(cost);
}

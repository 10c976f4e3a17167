import type { Spending } from '@vibegate/results';
import type { Child } from 'hastscript';
import { notMeasured } from './parts.ts';
import { count, dollars } from './wording.ts';

/** An agent that reported no cost did not cost nothing. */
export function spendingFigure(
  { trials, priced, cost }: Spending,
  isReplay: boolean,
): { label: string; value: Child; note: string } {
  const figure = (value: Child, note: string): ReturnType<typeof spendingFigure> => ({
    label: 'Cost',
    value,
    note,
  });
  if (trials === 0) return figure(notMeasured('none'), 'No agent was started');
  if (isReplay) return figure(notMeasured('unknown'), `${count(trials, 'agent')}, replayed from recordings`);
  if (priced === 0) return figure(notMeasured('unknown'), `${count(trials, 'agent')} reported no cost`);
  if (priced === trials) return figure(dollars(cost), `for ${count(trials, 'agent')}`);
  return figure(`${dollars(cost)}+`, `${trials - priced} of ${count(trials, 'agent')} reported no cost`);
}

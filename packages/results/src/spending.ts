import { z } from 'zod';
import { FORMAT_VERSION, spending, type Spending, type StoredNight } from './night.ts';
import { parseStored, toJson } from './parse-stored.ts';

/** On the results branch: what the Debugger has spent, so that a cap holds when it is run again on another machine. */
export const SPENDING_FILE = 'debugger-spent.json';

export function formatSpending(spent: Spending): string {
  return toJson({ version: FORMAT_VERSION, spent });
}

export function parseSpending(text: string, source: string): Spending {
  return parseStored(z.object({ spent: spending }), text, source, 'a record of spending').spent;
}

export function addSpending(parts: readonly Spending[]): Spending {
  const total = (key: keyof Spending): number => parts.reduce((sum, part) => sum + part[key], 0);
  // Rounded, so that the order in which costs were added does not show.
  return { trials: total('trials'), priced: total('priced'), cost: Number(total('cost').toFixed(6)) };
}

/** What the Runner spent. A night that does not say is taken to have spent its trials. */
export function spendingOf({ spent, trials }: Pick<StoredNight, 'spent' | 'trials'>): Spending {
  const costs = trials.map(({ usage }) => usage?.cost ?? null);
  return (
    spent ?? addSpending(costs.map((cost) => ({ trials: 1, priced: cost === null ? 0 : 1, cost: cost ?? 0 })))
  );
}

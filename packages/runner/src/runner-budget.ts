import type { Agent } from '@vibegate/agents';
import type { Spending } from '@vibegate/results';
import { addSpending } from '@vibegate/results/internal';
import { openBudget, type Budget } from './budget.ts';
import { openJournal, spentIn } from './journal.ts';
import type { Plan, Shard } from './plan.ts';
import type { RunnerSettings } from './settings.ts';

interface RunnerBudget {
  readonly budget: Budget;
  readonly round: string | undefined;
  /** What this part of the night answers for. The parts add up to all that the date's Runner has spent. */
  spent(): Spending;
}

/** A date that was begun whole, or in another number of shards, has spent from the same caps. */
export function openRunnerBudget(
  { caps, trials, total }: Plan,
  { journalFolder, concurrency }: RunnerSettings,
  {
    date,
    agent,
    shard: { index, count } = { index: 1, count: 1 },
  }: { date: string; agent: Agent; shard?: Shard },
): RunnerBudget {
  const journal = openJournal(journalFolder, `${date}.run-${index}-of-${count}`, date);
  const other = spentIn(
    journalFolder,
    (name) => isRunnerJournal(name, date) && !name.endsWith(`-of-${count}`),
  );
  const share = trials.length / total;
  const elsewhere = {
    trials: Math.ceil(other.trials * share),
    priced: Math.ceil(other.priced * share),
    cost: other.cost * share,
  };
  const budget = openBudget({ caps, concurrency, agent, journal, elsewhere });
  return {
    budget,
    round: journal.round,
    spent: () => addSpending(index === 1 ? [budget.spent(), other] : [budget.spent()]),
  };
}

export function isRunnerJournal(name: string, date: string): boolean {
  return name.startsWith(`${date}.run`);
}

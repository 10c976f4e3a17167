import type { Agent, AgentResult } from '@vibegate/agents';
import type { Spending } from '@vibegate/results';
import { addSpending } from '@vibegate/results/internal';
import type { Journal } from './journal.ts';
import type { Caps } from './settings.ts';

/** Stands before every agent of a night, and lets none start that would pass a cap. */
export interface Budget {
  /** Waits while the agents at work may yet use up what is left. */
  admit(): Promise<Ticket>;
  /** By this step of the night, in earlier runs of it too. */
  spent(): Spending;
  /** Why an agent was turned away; null while none has been. */
  refusal(): string | null;
}

export interface Ticket extends Disposable {
  /** Why no agent may start, or null. */
  readonly refusal: string | null;
  /** Starts the agent, with the most that it may cost. A ticket that is not used costs nothing. */
  spend<Result extends AgentResult>(work: (maxCost: number | undefined) => Promise<Result>): Promise<Result>;
}

interface BudgetOptions {
  readonly caps: Caps;
  readonly concurrency: number;
  readonly agent: Pick<Agent, 'name' | 'isReplay' | 'reportsCost'>;
  readonly journal: Pick<Journal, 'spent' | 'dearest' | 'add'>;
  /** By the night's other steps. */
  readonly elsewhere?: Spending;
}

// A crashed agent often reports no cost, so a few may pass before that is taken for the rule.
const MOST_BLIND_TRIALS = 3;

export function openBudget({ caps, concurrency, agent, journal, elsewhere }: BudgetOptions): Budget {
  assertCapCanHold(caps, agent);
  const costCap = agent.isReplay ? undefined : caps.cost;
  const held = new Set<{ readonly allowance: number; readonly released: Promise<void> }>();
  let settled = journal.spent;
  let { dearest } = journal;
  let blindTrials = 0;
  let refusal: string | null = null;

  /** What the next agent may cost, or why it may not start. */
  const allow = (): number | string => {
    const { trials, priced, cost } = addSpending(elsewhere ? [settled, elsewhere] : [settled]);
    if (trials + held.size >= (caps.trials ?? Infinity)) {
      return `the cap of ${caps.trials} trials was reached`;
    }
    if (costCap === undefined) return Infinity;
    if (priced === 0 && (held.size > 0 || blindTrials >= MOST_BLIND_TRIALS)) {
      return 'the first trials ended with no cost reported, so the cap on money cannot hold';
    }
    // For the cap alone, a trial of unknown cost counts as the dearest so far.
    const expected = Math.max(dearest, priced && cost / priced);
    const promised = [...held].reduce((sum, { allowance }) => sum + allowance, 0);
    const left = Number((costCap - cost - (trials - priced) * expected - promised).toFixed(6));
    if (left <= 0 || left < expected) return `another trial could pass the cap of $${costCap.toFixed(2)}`;
    return priced === 0 ? left : Math.max(expected, left / Math.max(1, concurrency - held.size));
  };

  const issue = (allowance: number): Ticket => {
    let wake: () => void;
    const hold = { allowance, released: new Promise<void>((resolve) => (wake = resolve)) };
    const release = (): void => {
      held.delete(hold);
      wake();
    };
    held.add(hold);
    return {
      refusal: null,
      async spend(work) {
        // Written first, so that an agent that is killed with Vibegate still counts.
        journal.add({ trials: 1 });
        let cost: number | null = null;
        try {
          const result = await work(Number.isFinite(allowance) ? allowance : undefined);
          cost = result.usage?.cost ?? null;
          if (cost !== null) journal.add({ priced: 1, cost });
          else if (result.outcome === 'completed') blindTrials = MOST_BLIND_TRIALS;
          else if (result.outage === undefined) blindTrials += 1;
          return result;
        } finally {
          dearest = Math.max(dearest, cost ?? 0);
          settled = addSpending([settled, { trials: 1, priced: cost === null ? 0 : 1, cost: cost ?? 0 }]);
          release();
        }
      },
      [Symbol.dispose]: release,
    };
  };

  return {
    async admit() {
      let allowed = allow();
      while (typeof allowed === 'string' && held.size > 0) {
        await Promise.race([...held].map(({ released }) => released));
        allowed = allow();
      }
      if (typeof allowed === 'number') return issue(allowed);
      refusal = allowed;
      return {
        refusal,
        spend: () => Promise.reject(new Error(`No agent may start: ${allowed}.`)),
        [Symbol.dispose]() {},
      };
    },
    spent: () => settled,
    refusal: () => refusal,
  };
}

export function assertCapCanHold(caps: Caps, { name, isReplay, reportsCost }: BudgetOptions['agent']): void {
  if (caps.cost === undefined || isReplay || reportsCost !== false) return;
  throw new Error(
    `${name} does not report what a trial costs, so a cap on money cannot hold. Cap the trials instead.`,
  );
}

import { parseSpending, SPENDING_FILE } from '@vibegate/results/internal';
import type { NightContext, RunnerSettings } from '@vibegate/runner';
import { openBudget, openJournal, type Budget, type Journal } from '@vibegate/runner/internal';
import type { NightToDebug } from './night-to-debug.ts';

/** What is left of the night's caps after the Runner, and after earlier runs of the Debugger on any machine. */
export async function openNightBudget(
  night: Pick<NightToDebug, 'branch' | 'spent'>,
  { caps = {}, concurrency, journalFolder }: RunnerSettings,
  { agent, forge, date }: NightContext,
): Promise<{ budget: Budget; round: Journal['round'] }> {
  const local = openJournal(journalFolder, `${date}.debug`);
  const text = await forge.readBranchFile(night.branch, SPENDING_FILE);
  const pushed = text === null ? local.spent : parseSpending(text, `${SPENDING_FILE} on ${night.branch}`);
  // Whichever is ahead has counted all that the other has.
  const spent = pushed.trials > local.spent.trials ? pushed : local.spent;
  if (spent !== local.spent) {
    local.add({
      trials: spent.trials - local.spent.trials,
      priced: spent.priced - local.spent.priced,
      cost: spent.cost - local.spent.cost,
    });
  }
  return {
    budget: openBudget({ caps, concurrency, agent, journal: { ...local, spent }, elsewhere: night.spent }),
    round: local.round,
  };
}

import type { Prompt, TrialWithFiles } from '@vibegate/results';
import { formatSpending, SPENDING_FILE, trialFiles } from '@vibegate/results/internal';
import type { NightContext } from '@vibegate/runner';
import { trialRecords, type Budget, type Stage } from '@vibegate/runner/internal';
import { createSides, type MakeSide } from './gate-sides.ts';
import { openNightBudget } from './night-budget.ts';
import type { NightToDebug, NightTrials } from './night-to-debug.ts';
import type { DebuggerSettings } from './settings.ts';

/** What every step of one night's gating works with. */
export interface Investigation {
  readonly settings: DebuggerSettings;
  readonly context: NightContext;
  readonly night: NightTrials;
  readonly branch: string;
  /** The night's prompts and the config's, since a night may have run only some. */
  readonly prompts: readonly Prompt[];
  /** The clean, unfixed library. */
  readonly main: Stage;
  readonly isReplay: boolean;
  readonly budget: Budget;
  /** What was finished in this round, by an earlier run, is not repeated. */
  readonly round: string | undefined;
  /** Fresh trials of the night's own prompts, in the form that the gate takes. */
  readonly side: MakeSide;
  /** Adds the trials run so far to the results branch, so that their ids can be cited. */
  pushTrials(): Promise<void>;
}

export async function beginInvestigation(
  night: NightTrials & Pick<NightToDebug, 'branch' | 'replayed' | 'spent'>,
  main: Stage,
  settings: DebuggerSettings,
  context: NightContext,
): Promise<Investigation> {
  const { budget, round } = await openNightBudget(night, settings, context);
  let pushedCount = budget.spent().trials;
  const unpushed: TrialWithFiles[] = [];
  return {
    settings,
    context,
    night,
    branch: night.branch,
    prompts: [
      ...night.prompts,
      // A probe that never runs cannot be taught to.
      ...settings.prompts.map((each) => (settings.preview ? each : { ...each, probe: undefined })),
    ],
    main,
    isReplay: involvesReplay(night, context),
    budget,
    round,
    side: createSides({ ...settings, prompts: night.prompts }, { ...context, budget, round }, (result) =>
      unpushed.push(result),
    ),
    async pushTrials() {
      const spent = budget.spent();
      if (unpushed.length === 0 && spent.trials === pushedCount) return;
      pushedCount = spent.trials;
      const trials = unpushed.splice(0);
      await context.forge.commitToBranch(night.branch, {
        files: { ...trialFiles(trials), [SPENDING_FILE]: formatSpending(spent) },
        copies: trialRecords(settings.runsFolder, trials),
        message: "Add the gate's trials",
        author: settings.author,
      });
    },
  };
}

/** Either half of a night can be replayed, and then all that the Debugger publishes counts as replayed. */
export function involvesReplay(
  { replayed }: Pick<NightToDebug, 'replayed'>,
  { agent }: NightContext,
): boolean {
  return replayed || agent.isReplay;
}

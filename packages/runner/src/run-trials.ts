import type { TrialWithFiles } from '@vibegate/results';
import type { Budget } from './budget.ts';
import type { NightContext } from './context.ts';
import type { PlannedTrial } from './plan.ts';
import { runPrompt, type TrialContext } from './run-prompt.ts';
import type { RunnerSettings } from './settings.ts';
import type { Stage } from './stage.ts';

// Enough to fill the compiler's batches, and few enough that memory stays flat when agents outrun it.
const MOST_IN_GRADING = 200;

/** Gives a result for every planned trial. An agent's place is free while its work is graded. */
export async function runTrials(
  planned: readonly PlannedTrial[],
  stage: Stage,
  settings: RunnerSettings,
  context: TrialContext & Pick<NightContext, 'onProgress'> & { readonly budget: Budget },
): Promise<TrialWithFiles[]> {
  const results: TrialWithFiles[] = [];
  const unfinished = new Set<Promise<void>>();
  const errors: unknown[] = [];
  const counts = { planned: planned.length, finished: 0, unscored: 0 };
  const report = (): void =>
    context.onProgress?.({ ...counts, running: unfinished.size, spent: context.budget.spent() });
  const log = (line: string): void => {
    counts.finished += 1;
    context.log(`${`${counts.finished}`.padStart(`${planned.length}`.length + 2)}/${planned.length}${line}`);
  };

  const start = ({ target, ...trial }: PlannedTrial, onAgentDone: () => void): void => {
    const request = {
      ...trial,
      environment: stage.environment(target),
      persona: settings.persona,
      phase: 'run',
      attempt: 1,
    };
    const running = runPrompt(request, settings, { ...context, log, onAgentDone })
      .then((result) => {
        results.push(result);
        if (result.trial.outcome !== 'completed') counts.unscored += 1;
      })
      .catch((error: unknown) => void errors.push(error))
      .finally(() => {
        unfinished.delete(running);
        report();
        onAgentDone();
      });
    unfinished.add(running);
    report();
  };

  const queue = planned.values();
  const work = async (): Promise<void> => {
    for (const trial of queue) {
      while (unfinished.size >= settings.concurrency + MOST_IN_GRADING) await Promise.race(unfinished);
      // Each trial costs money, so none starts after one has thrown.
      if (errors.length > 0) return;
      await new Promise<void>((resolve) => start(trial, resolve));
    }
  };
  await Promise.all(Array.from({ length: Math.min(settings.concurrency, planned.length) }, work));
  // The stage must outlive every trial.
  await Promise.all(unfinished);
  if (errors.length > 0) throw errors[0];
  return results;
}

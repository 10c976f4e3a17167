import type { BenchContext } from '@vibegate/results';
import { chooseContext, type Strategy } from '../context/choose-context.ts';
import { includesFix } from '../context/includes-fix.ts';
import type { Task } from '../load/find-tasks.ts';
import type { OpenTask } from '../load/open-task.ts';
import type { BenchSettings } from '../settings.ts';
import { judgeRepair, type Standard } from './judge-repair.ts';
import { createStopwatch } from './stopwatch.ts';
import { anchorOf, verify } from './verify.ts';

export interface CheckedTask extends Standard {
  readonly task: Task;
  readonly contexts: readonly BenchContext[];
}

/** Throws unless the task fails at the start and its reference fix passes as any repair must. */
export async function checkTask(
  open: OpenTask,
  { strategies, prefer, context: limits }: Pick<BenchSettings, 'strategies' | 'prefer' | 'context'>,
): Promise<CheckedTask> {
  const { task, project, reference } = open;
  const refuse = (why: string): Error => new Error(`The task in ${task.folder} cannot be used: ${why}`);
  if (Object.keys(reference).length === 0) {
    throw refuse('it has no reference fix. Put the mended files in reference/.');
  }
  const stopwatch = createStopwatch();
  const start = await verify(open, {}, stopwatch);
  if ((task.signal === 'test' ? start.tests.failures : start.errors).length === 0) {
    throw refuse(
      `its ${task.signal === 'test' ? 'test' : 'type check'} must fail at the start, and it passes.`,
    );
  }
  const anchor = anchorOf(start, task.signal, prefer);
  if (anchor === null) throw refuse('its failures are all in installed, built or declaration files.');

  const verification = await verify(open, reference, stopwatch);
  const repair = { edits: reference, verification, ending: { outcome: 'completed', reason: null } } as const;
  const { reason, hiddenPassed } = await judgeRepair(
    open,
    repair,
    { start, tests: [], hiddenTests: [] },
    stopwatch,
  );
  if (reason !== null) throw refuse(`its reference fix must pass, but ${reason}`);

  const contexts = await project.withViews(async (openView) => {
    await using view = await openView();
    const chosen: BenchContext[] = [];
    for (const strategy of strategies) {
      const { excerpts, estimatedTokens } = await chooseContext(strategy, view, anchor, limits);
      chosen.push({
        ...cellOf(task, strategy),
        files: [...new Set(excerpts.map(({ path }) => path))],
        tokens: estimatedTokens,
        coversFix: strategy === 'baseline' || includesFix(excerpts, view, reference),
      });
    }
    return chosen;
  });
  return { task, start, tests: verification.tests.passed, hiddenTests: hiddenPassed, contexts };
}

export function cellOf(
  { name, signal, locality, obviousness }: Task,
  strategy: Strategy,
): Omit<BenchContext, 'files' | 'tokens' | 'coversFix'> {
  return { task: name, strategy, signal, locality, obviousness };
}

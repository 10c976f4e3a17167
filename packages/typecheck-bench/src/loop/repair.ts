import { orUnmeasured } from '@vibegate/checker/internal';
import type { BenchRun, BenchStep } from '@vibegate/results';
import type { Edits } from '../compiler/view.ts';
import type { Strategy } from '../context/choose-context.ts';
import type { OpenTask } from '../load/open-task.ts';
import { applyEdits } from '../load/task-files.ts';
import type { BenchSettings } from '../settings.ts';
import { cellOf, type CheckedTask } from '../verify/check-task.ts';
import { judgeRepair, type Ending } from '../verify/judge-repair.ts';
import { createStopwatch } from '../verify/stopwatch.ts';
import { anchorOf, failuresOf, verify } from '../verify/verify.ts';
import { askAgent, type AgentContext } from './ask-agent.ts';
import { formatDiff } from './format-diff.ts';
import { repairTask } from './repair-task.ts';
import { readerOf, show } from './show.ts';

interface RunRequest {
  readonly open: OpenTask;
  readonly checked: CheckedTask;
  readonly strategy: Strategy;
  readonly repetition: number;
}

/** The one loop of every strategy and signal: verify, choose what to show, edit, verify. */
export async function repair(
  { open, checked, strategy, repetition }: RunRequest,
  settings: BenchSettings,
  context: AgentContext,
): Promise<BenchRun> {
  const stopwatch = createStopwatch();
  const steps: BenchStep[] = [];
  let edits: Edits = {};
  let verification = checked.start;
  let ending: Ending = { outcome: 'completed', reason: null };

  while (steps.length < settings.steps && ending.outcome === 'completed') {
    const anchor = anchorOf(verification, open.task.signal, settings.prefer);
    if (anchor === null) break;
    const project = applyEdits(open.start, edits);
    const showing = await stopwatch.time('compilerMs', () =>
      orUnmeasured(show(open, { strategy, edits, anchor }, settings.context)),
    );
    if ('unmeasured' in showing) {
      verification = { ...verification, uncheckable: showing.unmeasured };
      break;
    }
    const { workspace, takeBack } = showing;
    const shown = [...workspace.keys()].toSorted();
    const wording = repairTask({
      anchor,
      failures: failuresOf(verification).length,
      ...(strategy === 'baseline' ? { shown: undefined, history: steps } : { shown, history: [] }),
    });
    const request = {
      open,
      strategy,
      repetition,
      step: steps.length + 1,
      project,
      given: workspace,
      wording,
    };
    const answer = await askAgent(request, settings, context);
    if (typeof answer === 'string') {
      ending = { outcome: 'limited', reason: `step ${request.step} was not started: ${answer}` };
      break;
    }

    const { changes, ...said } = answer;
    const { edits: made, refused } = takeBack(changes);
    steps.push({ ...said, anchor, shown, refused, diff: formatDiff(readerOf(project), made) });
    ending = answer;
    edits = withoutUndone(open, { ...edits, ...made });
    if (Object.keys(made).length > 0) verification = await verify(open, edits, stopwatch);
  }

  const judged = await judgeRepair(open, { edits, verification, ending }, checked, stopwatch);
  return {
    ...cellOf(open.task, strategy),
    repetition,
    agent: context.agent.name,
    outcome: ending.outcome,
    passed: judged.passed,
    reason: judged.reason,
    verification: judged.verification,
    steps,
    diff: formatDiff(readerOf(open.start), edits),
    ...stopwatch.read(),
  };
}

function withoutUndone({ start }: OpenTask, edits: Edits): Edits {
  return Object.fromEntries(
    Object.entries(edits).filter(([path, text]) => text !== (start.get(path)?.toString() ?? null)),
  );
}

import type { Spending } from '@vibegate/results';
import { addSpending } from '@vibegate/results/internal';
import { openBudget, type Budget, type Journal } from '@vibegate/runner/internal';
import type { GuideSource } from './guide/guide-source.ts';
import { catchHalt, settleAll, type Halt } from './halt.ts';
import { measure } from './measure.ts';
import { openCrew, type Crew } from './roles/crew.ts';
import type { Task } from './settings.ts';
import { tuneTask, type Progress } from './tune-task.ts';

export interface LoopResult {
  readonly progress: Progress;
  readonly halt: Halt | undefined;
  readonly spent: Spending;
}

/** Scores the starting guide, tunes it task by task, and scores the result. */
export async function runLoop(
  world: Pick<Crew, 'environment' | 'settings' | 'context'>,
  source: GuideSource,
  journal: Journal,
): Promise<LoopResult> {
  const { tasks, heldOut, caps, concurrency } = world.settings;
  const all = [...tasks, ...heldOut];
  const progress: Progress = {
    draft: source.original,
    iterations: [],
    start: { guided: new Map(), control: new Map() },
    end: { guided: new Map(), control: new Map() },
    latest: new Map(),
    endings: new Map(),
  };

  let budget: Budget | undefined;
  const spent = (): Spending => budget?.spent() ?? journal.spent;
  const step = (work: (crew: Crew) => Promise<unknown>, keptBack?: Spending): Promise<Halt | undefined> => {
    const { agent } = world.context;
    budget = openBudget({
      caps,
      concurrency,
      agent,
      journal: { ...journal, spent: spent() },
      elsewhere: keptBack,
    });
    const crew = openCrew(world, budget, journal.round);
    return catchHalt(() => work(crew));
  };
  const score = async (crew: Crew, phase: 'start' | 'end', guided: readonly Task[]): Promise<void> => {
    const guide = await source.render(progress.draft);
    const place = { phase, iteration: 0 };
    await settleAll([
      ...guided.map(async (task) =>
        progress[phase].guided.set(task.id, await measure(crew, task, guide, place)),
      ),
      ...all.map(async (task) =>
        progress[phase].control.set(task.id, await measure(crew, task, null, place)),
      ),
    ]);
  };

  const atStart = await step((crew) => score(crew, 'start', all));
  if (atStart) return { progress, halt: atStart, spent: spent() };

  const inLoop = await step(
    async (crew) => {
      for (const task of tasks) {
        const ending = await tuneTask(crew, source, task, progress);
        progress.endings.set(task.id, ending);
        world.context.log(`${task.id}: ${ending.ending}. ${ending.reason}`);
      }
    },
    closingCost(world.settings, spent()),
  );
  if (inLoop?.ending === 'outage') return { progress, halt: inLoop, spent: spent() };

  for (const [id, { measured, draft }] of progress.latest) {
    if (draft === progress.draft) progress.end.guided.set(id, measured);
  }
  const stale = all.filter(({ id }) => !progress.end.guided.has(id));
  const atEnd = await step((crew) => score(crew, 'end', stale));
  return { progress, halt: atEnd ?? inLoop, spent: spent() };
}

/** The agents of one scoring of every task, with the guide and without. */
export function agentsPerScoring({ tasks, heldOut, builders, evaluator }: Crew['settings']): number {
  return 2 * (tasks.length + heldOut.length) * (builders + Number(evaluator));
}

/** Kept back from the loop, so that a tuning that reaches its cap still has its final scores. */
function closingCost(settings: Crew['settings'], { priced, cost }: Spending): Spending {
  const trials = agentsPerScoring(settings);
  return addSpending([{ trials, priced: priced && trials, cost: priced && (trials * cost) / priced }]);
}

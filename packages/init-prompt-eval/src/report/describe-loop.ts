import type { Iteration, Round, Tuning } from '@vibegate/results';
import type { Measured } from '../measure.ts';
import type { LoopResult } from '../run-loop.ts';
import type { Task, TuneSettings } from '../settings.ts';
import type { Progress, TaskEnding } from '../tune-task.ts';
import { draftDocsIssues } from './docs-issues.ts';

type Described = Pick<
  Tuning,
  | 'passed'
  | 'ending'
  | 'reason'
  | 'warnings'
  | 'tasks'
  | 'start'
  | 'iterations'
  | 'end'
  | 'gaps'
  | 'docsIssues'
  | 'spent'
>;

export function describeLoop(
  { progress, halt, spent }: LoopResult,
  settings: TuneSettings,
  warnings: readonly string[],
): Described {
  const { tasks, heldOut, threshold, library } = settings;
  const { iterations, start, end } = progress;
  const inOrder = (rounds: ReadonlyMap<string, Measured>): Round[] =>
    [...tasks, ...heldOut].flatMap(({ id }) => rounds.get(id)?.round ?? []);
  const tuned = tasks.map((task) => ({ ...task, ...endingOf(task, progress) }));
  const short = tuned
    .filter(({ ending }) => ending !== 'passed')
    .map(({ id, ending }) => `${id} (${ending})`);
  const advice =
    halt?.ending === 'capped' ? 'Run it again with a higher cap to go on.' : 'Run it again to go on.';
  const verdict =
    short.length === 0
      ? `Every builder of every tuned task scored ${threshold} or more with the final guide.`
      : `A builder is short of ${threshold}, or has errors, on ${short.join(', ')}.`;

  return {
    passed: halt === undefined && short.length === 0,
    ending: halt?.ending ?? 'finished',
    reason: halt ? `It stopped early, because ${halt.message}. ${advice}` : verdict,
    warnings: [...warnings, ...warnOfScores(progress, settings)],
    tasks: [
      ...tuned,
      ...heldOut.map((task) => ({ ...task, ending: 'held-out' as const, reason: 'The tuner never saw it.' })),
    ],
    start: { guided: inOrder(start.guided), control: inOrder(start.control) },
    iterations,
    end: { guided: inOrder(end.guided), control: inOrder(end.control) },
    gaps: gapsIn(iterations),
    docsIssues: draftDocsIssues(iterations, library),
    spent,
  };
}

/** A task passes only with the final guide, which may be later than the one that its own loop ended on. */
function endingOf({ id }: Task, { endings, start, end }: Progress): TaskEnding {
  const own = endings.get(id);
  const last = end.guided.get(id)?.round;
  if (!own) return { ending: 'unfinished', reason: 'The tuning stopped before this task was done.' };
  if (!last) return { ending: 'unfinished', reason: 'It was not scored with the final guide.' };
  const hadPassed = own.ending === 'passed' || start.guided.get(id)?.round.passed;
  if (last.passed ? own.ending === 'passed' : !hadPassed) return own;
  return last.passed
    ? {
        ending: 'passed',
        reason: `It passed with the final guide, after its own loop had stopped. ${own.reason}`,
      }
    : { ending: 'regressed', reason: 'It passed with an earlier guide, and not with the final one.' };
}

function warnOfScores({ start, end, iterations }: Progress, { tasks, heldOut }: TuneSettings): string[] {
  const isEdited = iterations.some(({ edit }) => edit?.outcome === 'kept');
  const fell = [...tasks, ...heldOut].flatMap(({ id }, index) => {
    const [first, last] = [start.guided.get(id)?.round.mean, end.guided.get(id)?.round.mean];
    if (!isEdited || first === undefined || last === undefined || last >= first) return [];
    return `The ${index < tasks.length ? '' : 'held-out '}task ${id} fell from ${first} to ${last}.`;
  });
  const scored = [start, end].flatMap(({ guided, control }) => [...guided.values(), ...control.values()]);
  const rounds = [...scored.map(({ round }) => round), ...iterations];
  // One round can be both an iteration and a task's first or last.
  const replaced = [
    ...new Map(rounds.map((round) => [round.builders[0]?.run, round.replaced])).values(),
  ].reduce((sum, count) => sum + count, 0);
  return [
    ...fell,
    ...(replaced > 0
      ? [`Builders that crashed or hit a limit were replaced, and are in no score: ${replaced}.`]
      : []),
  ];
}

function gapsIn(iterations: readonly Iteration[]): Tuning['gaps'] {
  const gaps = iterations.flatMap(({ task, builders, diagnoses }) =>
    diagnoses
      .filter(({ isGap }) => isGap)
      .map(({ signature, evidence }) => ({ signature, task, builders: builders.length, evidence })),
  );
  return gaps.filter(
    (gap, index) => gaps.findIndex(({ signature }) => signature === gap.signature) === index,
  );
}

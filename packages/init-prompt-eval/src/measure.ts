import type { BuilderScore, Round } from '@vibegate/results';
import { settleAll } from './halt.ts';
import { build, isGraded, type Build } from './roles/builder.ts';
import type { Crew, Place, Report } from './roles/crew.ts';
import { evaluate } from './roles/evaluator.ts';
import type { Task } from './settings.ts';

export interface Measured {
  readonly round: Round;
  readonly builds: readonly Build[];
  /** Null for the control. */
  readonly guide: string | null;
}

const SPARE_BUILDERS = 3;

/** Fresh builders do the task side by side, and are scored. One that crashes is replaced, and never scored. */
export async function measure(
  crew: Crew,
  task: Task,
  guide: string | null,
  { phase, iteration }: Pick<Place, 'phase' | 'iteration'>,
): Promise<Measured> {
  const { builders, threshold } = crew.settings;
  const place = { phase, iteration, task: task.id, isControl: guide === null };
  const reports: Report[] = [];
  for (let missing = builders; missing > 0; missing = builders - reports.filter(isGraded).length) {
    const failed = reports.filter((each) => !isGraded(each));
    if (failed.length > SPARE_BUILDERS) {
      throw crew.outage(
        `${failed.length} builders of ${task.id} did not finish (the last: ${failed.at(-1)?.reason})`,
        failed,
      );
    }
    const first = reports.length + 1;
    const wave = Array.from({ length: missing }, (_, index) =>
      build(crew, { task, guide, place, repetition: first + index }),
    );
    reports.push(...(await settleAll(wave)));
  }

  const graded = reports.filter(isGraded);
  const builds = await evaluate(crew, graded, { task, place });
  const scores = builds.map((each) => describeBuild(each, threshold));
  const mean = Math.round((10 * scores.reduce((sum, { score }) => sum + score, 0)) / builders) / 10;
  const when = phase === 'iteration' ? `iteration ${iteration}` : `at the ${phase}`;
  crew.context.log(
    `${task.id}, ${when}${guide === null ? ', with no guide' : ''}: ${scores.map(({ score }) => score).join(', ')}`,
  );
  return {
    round: {
      task: task.id,
      mean,
      passed: scores.every(({ passed }) => passed),
      builders: scores,
      replaced: reports.length - builders,
    },
    builds,
    guide,
  };
}

function describeBuild({ run, graded, lookups }: Build, threshold: number): BuilderScore {
  const { score, deductions, errors, zeroed, masked, dropped } = graded;
  return {
    run,
    score,
    passed: score >= threshold && errors.length === 0 && masked.length === 0,
    deductions,
    errors,
    zeroed,
    masked,
    dropped: dropped.map(({ claim: { rule, file, line, evidence }, reason }) => ({
      rule,
      file,
      line,
      evidence,
      reason,
    })),
    lookups: lookups?.map(({ args }) => args.join(' ')) ?? null,
  };
}

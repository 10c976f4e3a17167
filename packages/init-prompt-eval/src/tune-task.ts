import type { Diagnosis, GuideEdit, Iteration, Tuning } from '@vibegate/results';
import { CAUSES } from './diagnosis/causes.ts';
import { diagnose } from './diagnosis/diagnose.ts';
import { chooseAim } from './edits/choose-aim.ts';
import { tryEdit } from './edits/try-edit.ts';
import type { Draft, GuideSource } from './guide/guide-source.ts';
import { measure, type Measured } from './measure.ts';
import type { Crew } from './roles/crew.ts';
import type { Task } from './settings.ts';

export type TaskEnding = Pick<Tuning['tasks'][number], 'ending' | 'reason'>;

/** All that the loop has done. It is written as the loop goes, so that a halt loses nothing. */
export interface Progress {
  draft: Draft;
  readonly iterations: Iteration[];
  readonly start: { readonly guided: Map<string, Measured>; readonly control: Map<string, Measured> };
  readonly end: Progress['start'];
  /** By task: its last round, and the draft that it had. */
  readonly latest: Map<string, { readonly measured: Measured; readonly draft: Draft }>;
  readonly endings: Map<string, TaskEnding>;
}

/** Measures, diagnoses and edits until the task passes, or there is a reason to stop. */
export async function tuneTask(
  crew: Crew,
  source: GuideSource,
  task: Task,
  progress: Progress,
): Promise<TaskEnding> {
  const { environment, settings, context } = crew;
  const { maxIterations, patience, threshold } = settings;
  const watched = settings.tasks
    .flatMap(({ id }) => progress.latest.get(id)?.measured ?? progress.start.guided.get(id) ?? [])
    .filter(({ round }) => round.passed && round.task !== task.id);
  const gated = new Set<string>();
  const failed: GuideEdit[] = [];
  let best = { mean: -1, iteration: 0 };

  for (let iteration = 1; ; iteration++) {
    const { draft } = progress;
    const guide = await source.render(draft);
    const opening =
      iteration === 1 && draft === source.original ? progress.start.guided.get(task.id) : undefined;
    const measured = opening ?? (await measure(crew, task, guide, { phase: 'iteration', iteration }));
    const { round, builds } = measured;
    const diagnoses = await diagnose(
      builds,
      guide,
      { checker: environment.checker, docsFiles: environment.docsFiles, name: settings.library },
      gated,
    );
    const logged = { ...round, iteration, diagnoses, edit: null };
    progress.latest.set(task.id, { measured, draft });
    progress.iterations.push(logged);

    if (round.passed) return { ending: 'passed', reason: `Every builder scored ${threshold} or more.` };
    // What cost a builder that passed a few points is not what stands in the way.
    const blocking = diagnoses.filter(({ builder }) => !round.builders[builder - 1]?.passed);
    const aim = chooseAim(blocking, failed);
    if (!aim) {
      return {
        ending: 'not-the-guide',
        reason: `No edit to the guide can mend what is left: ${listCauses(blocking)}.`,
      };
    }
    if (round.mean > best.mean) best = { mean: round.mean, iteration };
    if (iteration - best.iteration >= patience) {
      return {
        ending: 'stalled',
        reason: `The mean has not passed ${best.mean} since iteration ${best.iteration}.`,
      };
    }
    if (iteration >= maxIterations) {
      return {
        ending: 'iteration-limit',
        reason: `It is still short of ${threshold} at iteration ${iteration}, the last.`,
      };
    }

    const { edit, halt, ...tried } = await tryEdit(crew, {
      task,
      iteration,
      source,
      draft,
      guide,
      aim,
      failed,
      watched,
    });
    context.log(`  The edit is ${edit.outcome}. ${edit.judgement}`);
    progress.iterations.splice(-1, 1, { ...logged, edit });
    progress.draft = tried.draft;
    if (halt) throw halt;
    if (edit.outcome !== 'refused') for (const signature of edit.aimedAt) gated.add(signature);
    if (edit.outcome !== 'kept') failed.push(edit);
  }
}

function listCauses(diagnoses: readonly Diagnosis[]): string {
  return [...new Set(diagnoses.map(({ signature, cause }) => `${signature} (${CAUSES[cause].title})`))].join(
    ', ',
  );
}

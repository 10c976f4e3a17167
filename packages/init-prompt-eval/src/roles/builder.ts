import { scoreRubric, type WeighedScore } from '@vibegate/scorer';
import type { Task } from '../settings.ts';
import type { Crew, Place, Report } from './crew.ts';
import { ruleList } from './task-text.ts';

export interface Build extends Report {
  readonly graded: WeighedScore;
}

/** The builder gets the guide, the task and the docs command. One that did not complete has no grade. */
export async function build(
  crew: Crew,
  { task, guide, place, repetition }: { task: Task; guide: string | null; place: Place; repetition: number },
): Promise<Report | Build> {
  const { environment, settings, context } = crew;
  const { target, checker, hasEntry } = environment;
  const rules = ruleList(environment, [
    `Write the result in TypeScript, as the default export of \`${target.entry}\`. You may add files beside it.`,
    `Build it with \`${target.library}\`, which is installed.`,
    // An agent that loads the guide by itself would otherwise get it twice.
    context.agent.guideFile === undefined &&
      `Read \`${target.guide}\` first, if it is there: it is the project's guide.`,
  ]);
  const report = await crew.do({
    ...place,
    role: 'builder',
    repetition,
    text: `# Task\n\n${task.prompt}\n\n## Rules\n\n${rules}\n`,
    given: guide === null ? {} : { [target.guide]: guide },
    guide: target.guide,
    subject: task.prompt,
  });
  if (report.outcome !== 'completed') return report;
  // Scratch files beside no entry file are no answer, however clean they are.
  const code = hasEntry || target.entry in report.code ? report.code : {};
  return { ...report, code, graded: { ...(await scoreRubric(checker, code, settings.rubric)), dropped: [] } };
}

export function isGraded(report: Report): report is Build {
  return 'graded' in report;
}

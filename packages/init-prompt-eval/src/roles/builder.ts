import { posix } from 'node:path';
import { orUnmeasured } from '@vibegate/checker/internal';
import type { Environment } from '@vibegate/runner/internal';
import { scoreRubric, type WeighedScore } from '@vibegate/scorer';
import type { Finding } from '@vibegate/signature';
import type { Task } from '../settings.ts';
import type { Crew, Place, Report } from './crew.ts';
import { ruleList } from './task-text.ts';

export interface Build extends Report {
  readonly graded: WeighedScore;
}

/** The builder gets the guide, the task and the docs command. One that did not complete, or cannot be checked, has no grade. */
export async function build(
  crew: Crew,
  { task, guide, place, repetition }: { task: Task; guide: string | null; place: Place; repetition: number },
): Promise<Report | Build> {
  const { environment, settings, context } = crew;
  const { target, checker } = environment;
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
  // Scratch files are no answer, however clean they are, and nor is the starter's own entry file.
  const code = target.entry in report.code ? report.code : {};
  const checked = await orUnmeasured(
    Promise.all([scoreRubric(checker, code, settings.rubric), checkExport(environment, code)]),
  );
  if ('unmeasured' in checked) {
    const reason = `its code could not be checked: ${checked.unmeasured}`;
    context.log(`${task.id}: ${report.run} has no score, since ${reason}`);
    return { ...report, outcome: 'errored', reason };
  }
  const [score, unexported] = checked;
  return { ...report, code, graded: { ...score, errors: [...score.errors, ...unexported], dropped: [] } };
}

async function checkExport(
  { checker, target: { entry } }: Environment,
  code: Report['code'],
): Promise<Finding[]> {
  if (!(entry in code)) return [];
  const probe = posix.join(posix.dirname(entry), 'vibegate-entry.ts');
  const specifier = `./${posix.basename(entry).replace(/\.tsx?$/, '.js')}`;
  const { findings } = await checker.check({
    ...code,
    [probe]: `export { default } from ${JSON.stringify(specifier)};`,
  });
  const missing = {
    file: entry,
    line: 1,
    evidence: '',
    about: null,
    signature: 'rubric:no-default-export',
    message: 'It has no default export.',
  };
  return findings
    .filter(({ file }) => file === probe)
    .map(({ code: number }) => ({ ...missing, code: number }));
}

export function isGraded(report: Report): report is Build {
  return 'graded' in report;
}

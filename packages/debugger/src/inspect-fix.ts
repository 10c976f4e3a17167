import { posix } from 'node:path';
import type { Environment, Stage } from '@vibegate/runner/internal';
import { parseSignature, type LibraryExport } from '@vibegate/signature';
import { comparePage, readDocsFor } from './docs-evidence.ts';
import { auditDocsFiles, describeGap } from './docs-files-evidence.ts';
import { subjectOf, type Failure } from './failures.ts';
import type { FixPlan } from './fix-plan.ts';
import { guidanceOf, unequalGuidance } from './guidance.ts';
import { harmedDocsFiles } from './harmed-docs-files.ts';

export interface BuiltFix {
  readonly plan: FixPlan;
  readonly paths: readonly string[];
  readonly main: Stage;
  readonly fixed: Stage;
}

/** What is wrong with a rebuilt fix, as far as code can tell without spending a trial. */
export async function inspectFix(fix: BuiltFix): Promise<string[]> {
  const own = fix.plan.kind === 'docs' ? await remainingDrifts(fix) : unequalGuidance(fix.main, fix.fixed);
  const subjects = fix.main.environments.filter(({ target }) => target.subject);
  const inFiles = await Promise.all(
    subjects.map((before) => harmedDocsFiles(before, fix.fixed.environment(before.target.name))),
  );
  return [...new Set([...own, ...harmedTargets(fix), ...(await harmedPages(fix)), ...inFiles.flat()])];
}

/** What agents would read of a fix. Comments and spacing in its files make no difference to it. */
export async function visibleDocs(fix: BuiltFix): Promise<string> {
  const texts: string[] = [];
  for (const name of new Set(fix.plan.failures.map(({ failure }) => failure.target))) {
    const environment = fix.fixed.environment(name);
    texts.push(environment.guide, ...[...environment.docsFiles.values()].map(String));
    for (const subject of affectedSubjects(fix)) {
      texts.push((await comparePage(environment, subject))?.text ?? '');
    }
  }
  return [...new Set(texts.map((text) => text.replaceAll(/\s+/g, '')))].filter(Boolean).toSorted().join('\n');
}

async function remainingDrifts({ plan, main, fixed }: BuiltFix): Promise<string[]> {
  const problems: string[] = [];
  for (const { failure } of plan.failures) {
    const docs = await readDocsFor(fixed.environment(failure.target), failure);
    if (docs.status === 'compared') {
      problems.push(...docs.drifts.map(({ reason }) => `${subjectOf(failure)}: ${reason}`));
    }
    // Only the page of an export that does not exist may go away.
    else if (
      parseSignature(failure.signature).kind !== 'unknown-export' &&
      (await hadExample(main.environment(failure.target), failure))
    ) {
      problems.push(`The fixed docs cannot be compared with the types: ${docs.reason}.`);
    }
  }
  return problems;
}

/** A docs file can contradict the types in a heading alone, and mending that gives it no example. */
async function hadExample(environment: Environment, { example }: Failure): Promise<boolean> {
  return environment.docsFolder === null || describeGap(await auditDocsFiles(environment), example) === null;
}

/** The gate sees only the targets that failed, but a fix can reach them all. */
function harmedTargets({ main, fixed }: BuiltFix): string[] {
  return main.environments.flatMap((before) => {
    const { name } = before.target;
    const after = fixed.environment(name);
    const lost = guidanceOf(before).filter((item) => !guidanceOf(after).includes(item));
    const regraded = Object.keys(before.grading).filter(
      (part) => before.grading[part] !== after.grading[part],
    );
    return [
      ...lost.map((item) => `${name} no longer has ${item}.`),
      ...regraded.map((part) => `The ${part} of ${name} changed.`),
    ];
  });
}

async function harmedPages(fix: BuiltFix): Promise<string[]> {
  const { plan, main, fixed } = fix;
  const problems: string[] = [];
  for (const subject of affectedSubjects(fix)) {
    const old = await comparePage(main.environment(plan.target), subject);
    const now = await comparePage(fixed.environment(plan.target), subject);
    if (old?.comparedProps && !now?.comparedProps) {
      problems.push(`The docs no longer list the props of ${subject.name}.`);
    }
    const added =
      old &&
      now?.drifts.filter(({ signature }) => !old.drifts.some((drift) => drift.signature === signature));
    problems.push(...(added ?? []).map(({ reason }) => `${subject.name}: ${reason}`));
  }
  return problems;
}

/** A doc file is usually named after its component, which tells what else the fix touches. */
export function affectedSubjects({ plan, paths, main }: BuiltFix): LibraryExport[] {
  const specifier = main.environment(plan.target).target.library ?? '';
  const touched = paths.map((path) => ({ specifier, name: posix.basename(path).replace(/\..*/, '') }));
  const failed = plan.failures.flatMap(({ failure }) => failure.example.about ?? []);
  return [...new Map([...touched, ...failed].map((subject) => [subject.name, subject])).values()].filter(
    ({ name }) => name !== '',
  );
}

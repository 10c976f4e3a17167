import { posix } from 'node:path';
import type { Stage } from '@vibegate/runner';
import { parseSignature } from '@vibegate/signature';
import { comparePage, readDocsFor } from './docs-evidence.ts';
import { subjectOf } from './failures.ts';
import type { FixPlan } from './fix-plan.ts';
import { guidanceOf, missingGuidance } from './guidance.ts';

interface BuiltFix {
  readonly plan: FixPlan;
  readonly paths: readonly string[];
  readonly main: Stage;
  readonly fixed: Stage;
}

/** What is wrong with a rebuilt fix, as far as code can tell without spending a trial. */
export async function inspectFix(fix: BuiltFix): Promise<string[]> {
  const own = fix.plan.kind === 'docs' ? await remainingDrifts(fix) : unequalGuidance(fix);
  return [...new Set([...own, ...harmedTargets(fix), ...(await harmedPages(fix))])];
}

async function remainingDrifts({ plan, fixed }: BuiltFix): Promise<string[]> {
  const problems: string[] = [];
  for (const { failure } of plan.failures) {
    const docs = await readDocsFor(fixed.environment(failure.target), failure);
    if (docs.status === 'compared')
      problems.push(...docs.drifts.map(({ reason }) => `${subjectOf(failure)}: ${reason}`));
    // Only the page of an export that does not exist may go away.
    else if (parseSignature(failure.signature).kind !== 'unknown-export') {
      problems.push(`The fixed docs cannot be compared with the types: ${docs.reason}.`);
    }
  }
  return problems;
}

function unequalGuidance({ fixed }: BuiltFix): string[] {
  return fixed.environments.flatMap((environment) =>
    missingGuidance(fixed, environment).map((item) => `${environment.target.name} still lacks ${item}.`),
  );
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

/** A doc file is usually named after its component, which tells what else the fix may have made wrong. */
async function harmedPages({ plan, paths, main, fixed }: BuiltFix): Promise<string[]> {
  const before = main.environment(plan.target);
  const names = new Set(paths.map((path) => posix.basename(path).replace(/\..*/, '')));
  const problems: string[] = [];
  for (const name of names) {
    const subject = { specifier: before.target.library ?? '', name };
    const old = await comparePage(before, subject);
    const now = await comparePage(fixed.environment(plan.target), subject);
    if (old?.comparedProps && !now?.comparedProps)
      problems.push(`The docs no longer list the props of ${name}.`);
    const added =
      old &&
      now?.drifts.filter(({ signature }) => !old.drifts.some((drift) => drift.signature === signature));
    problems.push(...(added ?? []).map(({ reason }) => `${name}: ${reason}`));
  }
  return problems;
}

import { isRenderSignature } from '@vibegate/signature';
import {
  reproduce,
  validate,
  type Reproduction,
  type Side,
  type Trial,
  type Validation,
} from '@vibegate/validation-gate';
import { findAffectedPrompts, type Reach } from './affected-prompts.ts';
import type { Diagnosis } from './diagnose.ts';
import { groupBy, isLibrarysOwn } from './failures.ts';
import { DOCS_CONDITION, onTarget } from './gate-sides.ts';
import type { Gated } from './gated.ts';
import { affectedSubjects, type BuiltFix } from './inspect-fix.ts';
import type { Investigation } from './investigation.ts';
import { findReplacements } from './replacements.ts';
import type { VisibleChange } from './visible-changes.ts';

export async function reproduceFailures(
  { main, side, settings }: Investigation,
  failures: readonly Diagnosis[],
): Promise<Gated<Reproduction>[]> {
  const results: Gated<Reproduction>[] = [];
  for (const [target, cases] of groupBy(failures, (failure) => failure.target)) {
    const before = withoutOwnSlips(side(main, { target, phase: 'reproduce', attempt: 1 }), cases);
    results.push(...pair(cases, await reproduce({ cases, before, policy: settings.policy })));
  }
  return results;
}

/** One gate for each target that failed. The first also watches the subject targets that did not. */
export async function validateFailures(
  { side, night }: Investigation,
  fix: BuiltFix,
  { changes, attempt }: { readonly changes: readonly VisibleChange[]; readonly attempt: number },
): Promise<Gated<Validation>[]> {
  const { plan, main, fixed } = fix;
  const groups = groupBy(plan.failures, ({ failure }) => failure.target);
  const affected = findAffectedPrompts(night, reachOf(fix), {
    trialsBefore: side.trialsBefore,
    aims: plan.failures.map(({ failure }) => failure.signature),
  });
  const results: Gated<Validation>[] = [];
  for (const [target, group] of groups) {
    const failures = group.map(({ failure }) => failure);
    const watched = affected.filter(
      (each) => target === (groups.has(each.target) ? each.target : plan.target),
    );
    const validations = await validate({
      reproductions: group.map(({ gate }) => gate),
      before: side(main, { target, phase: 'reproduce', attempt: 1 }),
      after: side(fixed, { target, phase: 'validate', attempt }),
      touches: [DOCS_CONDITION],
      replacements: Object.fromEntries(
        failures.map((failure) => [failure.signature, findReplacements(failure, changes)]),
      ),
      watch: watched.map((each) => ({
        prompt: each.target === target ? each.prompt : onTarget(each.target, each.prompt),
        known: each.known,
      })),
    });
    results.push(...pair(failures, validations));
  }
  return results;
}

/** A browser's signature can be anyone's. That agents earn it with their own code, or elsewhere, confirms nothing about an export. */
function withoutOwnSlips(side: Side, cases: readonly Diagnosis[]): Side {
  const counts = (finding: Trial['findings'][number]): boolean => {
    const failure = cases.find(({ signature }) => signature === finding.signature);
    if (!failure || !isRenderSignature(failure.signature)) return true;
    const examples = [failure.example, ...(failure.otherExamples ?? [])];
    return isLibrarysOwn(finding) && examples.some(({ about }) => about?.name === finding.about?.name);
  };
  return {
    ...side,
    async runTrial(request) {
      const trial = await side.runTrial(request);
      return { ...trial, findings: trial.findings.filter(counts) };
    },
  };
}

function reachOf(fix: BuiltFix): Reach[] {
  const touched = affectedSubjects(fix).map(({ name }) => name);
  return fix.fixed.environments.flatMap(({ target, docsHash, guide }) => {
    const old = fix.main.environment(target.name);
    if (!target.subject || docsHash === old.docsHash) return [];
    return { target: target.name, touched: guide === old.guide ? touched : 'everything' };
  });
}

function pair<Gate extends { readonly signature: string }>(
  failures: readonly Diagnosis[],
  gates: readonly Gate[],
): Gated<Gate>[] {
  return failures.flatMap((failure) =>
    gates.filter(({ signature }) => signature === failure.signature).map((gate) => ({ failure, gate })),
  );
}

import type { Checkout } from '@vibegate/github-io';
import { validate, type Reproduction } from '@vibegate/validation-gate';
import type { IssueText } from '../issue-text.ts';
import { ProjectError } from '../project.ts';
import type { Cause } from '../read-cause.ts';
import type { JudgedVariation } from '../scripts/judge-variations.ts';
import type { ScriptContext } from '../scripts/run-script.ts';
import { caseOf, scriptSide } from '../scripts/script-side.ts';
import type { FixSettings, Source } from '../settings.ts';
import { fixTask } from '../tasks.ts';
import { isAlwaysRight, isSteady } from '../verdict.ts';
import { findBrokenTests, runTests } from './run-tests.ts';
import { writePatch } from './write-patch.ts';

export interface Fix {
  readonly outcome: 'validated' | 'refused' | 'not-tried';
  readonly reason: string;
  /** Empty unless the patch kept to the rules. */
  readonly paths: readonly string[];
}

export interface TriedFix extends Fix {
  /** Only for a fix that was validated. */
  readonly patch?: { readonly head: Checkout; readonly diff: string };
}

interface Found {
  readonly issue: IssueText;
  readonly base: Checkout;
  readonly judged: readonly JudgedVariation[];
  readonly reproductions: readonly Reproduction[];
  readonly cause: Cause | null;
}

export async function tryFix(context: ScriptContext, settings: FixSettings, found: Found): Promise<TriedFix> {
  const { issue, base, judged, cause } = found;
  const variations = judged
    .filter(isSteady)
    .map(({ input, command, observe, expected, actual }) => ({ input, command, observe, expected, actual }));
  if (variations.length === 0) {
    return { outcome: 'not-tried', reason: 'No script reproduced the bug every time.', paths: [] };
  }
  let paths: readonly string[] = [];
  const refuse = (reason: string): TriedFix => ({ outcome: 'refused', reason, paths });
  try {
    // First, so that no agent is paid for a patch that could not be checked.
    const testsBefore = await runTests(context, settings, context.source);
    context.log('Asking for a fix');
    const patch = await writePatch(context, settings, base, (port) =>
      fixTask(issue, context.settings, settings, { variations, cause, port }),
    );
    if (!('head' in patch) || patch.violations.length > 0) {
      return refuse(`The patch may not be used: ${patch.violations.join('; ')}.`);
    }
    ({ paths } = patch);

    context.log('Trying the fix');
    const patched = { repository: patch.head.gitFolder, commit: patch.head.commit };
    const objection = await askGate(context, found, patched);
    if (objection !== undefined) return refuse(objection);
    const broken = await findBrokenTests(testsBefore, await runTests(context, settings, patched));
    if (broken.length > 0) return refuse(`It breaks or removes these tests: ${broken.join('; ')}.`);
    const reason =
      'With it, each script that reproduced the bug showed its expected value in every run, and no test broke.';
    return { outcome: 'validated', reason, paths, patch };
  } catch (error) {
    if (!(error instanceof ProjectError)) throw error;
    return refuse(error.message);
  }
}

/** Anything but the expected value counts as the bug, so that one wrong answer cannot be swapped for another. */
async function askGate(
  context: ScriptContext,
  { judged, reproductions }: Found,
  patched: Source,
): Promise<string | undefined> {
  const after = scriptSide(context, judged, patched, ({ shows }) => shows !== 'expected');
  const watch = judged.flatMap((variation, index) =>
    ['counted', 'context'].includes(variation.standing) && isAlwaysRight(variation)
      ? caseOf(index).prompts.map((prompt) => ({ prompt }))
      : [],
  );
  const validations = await validate({
    reproductions: reproductions.filter((_, index) => judged[index] && isSteady(judged[index])),
    after,
    touches: ['commit'],
    watch,
  });
  // The gate lets one stray sighting pass on a watched prompt, which suits agents but not a script that was steady.
  for (const [index, runs] of after.runs.entries()) {
    const wrong = runs.find(({ shows }) => shows !== 'expected');
    if (!wrong) continue;
    const seen = wrong.shows === 'nothing' ? `nothing (${wrong.reason})` : JSON.stringify(wrong.observed);
    return `With it, ${judged[index]?.script} showed ${seen}, and not ${JSON.stringify(judged[index]?.expected)}.`;
  }
  const failed = validations.find(({ verdict }) => verdict !== 'resolved');
  return failed && `The gate's verdict is ${failed.verdict}. ${failed.reason}`;
}

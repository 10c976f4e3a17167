import { addWorktree } from '@vibegate/github-io/internal';
import type { Patch } from '@vibegate/patch';
import { ScriptError } from '@vibegate/runner';
import { openStage, type Stage } from '@vibegate/runner/internal';
import { createTemporaryFolder } from '@vibegate/runs/internal';
import type { Validation } from '@vibegate/validation-gate';
import { readDocsFor } from './docs-evidence.ts';
import { findLeaks } from './find-leaks.ts';
import type { FixPlan } from './fix-plan.ts';
import { validateFailures } from './gate-failures.ts';
import { readTypeWords } from './gate-type-words.ts';
import type { Gated } from './gated.ts';
import { inspectFix, visibleDocs } from './inspect-fix.ts';
import type { Investigation } from './investigation.ts';
import { proposeFix } from './propose-fix.ts';
import { readVisibleChanges } from './visible-changes.ts';

export type Attempt = RefusedAttempt | TriedAttempt;

/** Stopped by code, before any trial was spent on it. */
interface RefusedAttempt {
  readonly status: 'refused';
  readonly reason: string;
  /** Only of a change that is within the allowed paths and holds no secret. */
  readonly patch?: Patch;
}

export interface TriedAttempt {
  readonly status: 'proven' | 'unproven';
  readonly reason: string;
  readonly patch: Patch;
  /** What agents could read of it. */
  readonly docs: string;
  readonly validations: readonly (Gated<Validation> & {
    readonly docsAgree: boolean;
    /** Where the fixed docs files may still make the error. Left out for other docs. */
    readonly mentions?: readonly string[];
  })[];
}

const SAME_DOCS = 'agents would see the same docs as in an earlier attempt';

/** A fixer proposes one change; code checks it, rebuilds and tests it, and the gate tries it. Null when a cap allows no fixer. */
export async function attemptFix(
  investigation: Investigation,
  plan: FixPlan,
  earlier: readonly Attempt[],
): Promise<Attempt | null> {
  const setbacks = earlier.map((attempt) =>
    attempt.status === 'refused'
      ? attempt.reason
      : `${withoutSteps(attempt.reason)}\n\n${attempt.patch.diff}`,
  );
  const proposal = await proposeFix(investigation, plan, setbacks);
  if (proposal === null) return null;
  if ('problem' in proposal) return refuse(proposal.problem);
  if (proposal.violations.length > 0) return refuse(`${proposal.violations.join('; ')}.`);
  // The forge would say so only once the trials were paid for, and again on every rerun.
  if (await investigation.context.forge.addsSecret?.(proposal.head)) {
    return refuse('the change adds a secret, or text in the shape of a key.');
  }

  // A new worktree holds only what was committed, so edits to ignored files such as built types cannot count.
  using scratch = createTemporaryFolder();
  try {
    await using fixed = await openStage(
      await addWorktree(proposal.head, scratch.path),
      investigation.settings,
    );
    await fixed.runTests();
    return { ...(await tryFix(investigation, { plan, patch: proposal, fixed, earlier })), patch: proposal };
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    // A fix is not to blame for pages that no longer show without it either.
    await investigation.main.environments.find(({ site }) => site)?.site?.assertWorks();
    return { ...refuse(error.message.replaceAll(`${scratch.path}/`, '')), patch: proposal };
  }
}

async function tryFix(
  investigation: Investigation,
  { plan, patch, fixed, earlier }: { plan: FixPlan; patch: Patch; fixed: Stage; earlier: readonly Attempt[] },
): Promise<Attempt> {
  const built = { plan, paths: patch.paths, main: investigation.main, fixed };
  const changes = await readVisibleChanges(built);
  const typeWords = await readTypeWords(investigation.main.environment(plan.target).checker.libraryFolder);
  const problems = [...(await inspectFix(built)), ...findLeaks(changes, investigation.prompts, typeWords)];
  if (problems.length > 0) return refuse(problems.join(' '));

  // Trying the same docs until the trials happen to be clean would prove nothing.
  const docs = await visibleDocs(built);
  const earlierVerdicts = earlier.flatMap((attempt) =>
    attempt.status !== 'refused' && attempt.docs === docs
      ? attempt.validations.map(({ gate }) => gate.verdict)
      : [],
  );
  if (earlierVerdicts.includes('unresolved')) return refuse(`${SAME_DOCS}, which left the error in place.`);
  if (earlierVerdicts.includes('regressed')) return refuse(`${SAME_DOCS}, which brought in another error.`);

  const validations = [];
  for (const gated of await validateFailures(investigation, built, {
    changes,
    attempt: earlier.length + 1,
  })) {
    const evidence = await readDocsFor(fixed.environment(gated.failure.target), gated.failure);
    const { mentions } = evidence;
    const docsAgree = evidence.status === 'compared' && evidence.drifts.length === 0 && !mentions?.length;
    validations.push({ ...gated, docsAgree, mentions });
  }
  const isProven = validations.every(({ gate }) => gate.verdict === 'resolved');
  const reason = validations
    .map(({ gate }) => `${gate.signature} is ${gate.verdict}. ${gate.reason}`)
    .join(' ');
  return { status: isProven ? 'proven' : 'unproven', reason, patch, docs, validations };
}

function refuse(why: string): RefusedAttempt {
  return { status: 'refused', reason: `Refused: ${why}` };
}

/** A probe's signature spells out its step, which the fixer must not learn. */
function withoutSteps(reason: string): string {
  return reason.replaceAll(/\bprobe:[^\s,)]+/g, 'probe:…');
}

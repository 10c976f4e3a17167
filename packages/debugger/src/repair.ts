import { attemptFix, type Attempt } from './attempt-fix.ts';
import { reportGated, type FailureReport } from './failure-report.ts';
import type { FixPlan } from './fix-plan.ts';
import type { Investigation } from './investigation.ts';
import { publishFix } from './pull-request.ts';
import { describeAttempts } from './record/describe-attempts.ts';

const MAX_ATTEMPTS = 3;

/** Tries to fix the plan's failures. A proven fix becomes a pull request; anything else leaves no branch behind. */
export async function repair(investigation: Investigation, plan: FixPlan): Promise<FailureReport[]> {
  const { log } = investigation.context;
  const attempts: Attempt[] = [];
  while (attempts.length < MAX_ATTEMPTS && investigation.budget.refusal() === null) {
    log(`${plan.title}: attempt ${attempts.length + 1} of ${MAX_ATTEMPTS}`);
    const attempt = await attemptFix(investigation, plan, attempts);
    if (attempt === null) break;
    attempts.push(attempt);
    log(`  ${attempt.reason}`);
    await investigation.pushTrials();
    assertNoOutage(investigation, attempt);
    if (attempt.status !== 'proven') continue;

    return publishFix(investigation, { plan, proof: attempt, attempts });
  }
  return backOut(plan, attempts);
}

/** An outage says nothing about the fix, so it costs no attempt: the issue stays open for a later run. */
function assertNoOutage({ settings, budget }: Investigation, attempt: Attempt): void {
  if (attempt.status !== 'unproven' || budget.refusal() !== null) return;
  if (!attempt.validations.every(({ gate }) => gate.isOutage || gate.verdict === 'resolved')) return;
  throw new Error(
    `Too few trials were usable to validate the fix, so the issue stays open. Run debug again when the agent works. The transcripts are in ${settings.runsFolder}.`,
  );
}

function backOut(plan: FixPlan, attempts: readonly Attempt[]): FailureReport[] {
  const validations = attempts.flatMap((attempt) =>
    attempt.status === 'refused' ? [] : attempt.validations,
  );
  return plan.failures.map(({ failure, gate: reproduction }): FailureReport => {
    // A signature that was resolved by a fix that did not ship is still only reproduced.
    const own = validations.filter((each) => each.failure === failure && each.gate.verdict !== 'resolved');
    const outlived = own.findLast(({ gate, docsAgree }) => gate.verdict === 'unresolved' && docsAgree);
    const gate = (outlived ?? own.at(-1))?.gate ?? reproduction;
    const report = { ...reportGated(failure, gate), ...describeAttempts(attempts) };
    if (!outlived) return attempts.length === 0 ? report : { ...report, outcome: 'backed-out' };
    const reason = `${failure.reason} But the error outlived docs that agree with the types, so that fix was backed out.`;
    return { ...report, class: 'api', outcome: 'commented', reason };
  });
}

import { addSpending } from '@vibegate/results/internal';
import type { NightContext } from '@vibegate/runner';
import { withMainStage } from '@vibegate/runner/internal';
import { isRenderSignature, parseSignature } from '@vibegate/signature';
import { diagnose, type Diagnosis } from './diagnose.ts';
import { reportGated, reportUngated, type FailureReport } from './failure-report.ts';
import { collectFailures, type Failure } from './failures.ts';
import { planFixes } from './fix-plan.ts';
import { reproduceFailures } from './gate-failures.ts';
import { beginInvestigation, type Investigation } from './investigation.ts';
import type { NightToDebug } from './night-to-debug.ts';
import { assertBaseIsPushed, findOpenFix } from './pull-request.ts';
import { repair } from './repair.ts';
import type { DebuggerSettings } from './settings.ts';

/** Classifies the night's failures, reproduces those that may be the library's fault, and repairs what it can. */
export async function handleFailures(
  night: NightToDebug,
  settings: DebuggerSettings,
  context: NightContext,
): Promise<{ failures: FailureReport[]; notMeasured: readonly string[] }> {
  const { examine, notMeasured } = night;
  if (!examine) return { failures: [], notMeasured };
  // Not the Runner's stage, even in one process: main may have moved, and a fix must start from its tip.
  return withMainStage(settings, async (main) => {
    const trials = await examine(main);
    const failures = collectFailures(trials);
    context.log(`Classifying ${failures.length} ${failures.length === 1 ? 'failure' : 'failures'}`);
    const investigation = await beginInvestigation({ ...night, ...trials }, main, settings, context);
    const reports = await investigate(investigation, failures, night);
    logSpending(investigation, night);
    const refusal = investigation.budget.refusal();
    if (refusal !== null) {
      context.log(
        `The gate's last trials were not started, since ${refusal}. To finish, reopen the night's issue and run "vibegate debug" with a higher cap.`,
      );
    }
    const cutShort = refusal === null ? [] : [`The gate was cut short: ${refusal}.`];
    const isUnrendered = !settings.preview && trials.trials.some(({ rendering }) => rendering);
    const unrendered = isUnrendered
      ? ['The Runner rendered the pages, but the gate did not: "preview" is off in the config.']
      : [];
    return {
      failures: reports,
      notMeasured: [...notMeasured, ...(trials.notMeasured ?? []), ...unrendered, ...cutShort],
    };
  });
}

function logSpending({ budget, context }: Investigation, { spent }: NightToDebug): void {
  const { trials, priced, cost } = addSpending([budget.spent(), ...(spent ? [spent] : [])]);
  if (priced > 0) {
    context.log(
      `With the gate, the night cost $${cost.toFixed(2)}, as reported for ${priced} of ${trials} agents`,
    );
  }
}

async function investigate(
  investigation: Investigation,
  failures: readonly Failure[],
  { findPublished, pullRequests = [] }: NightToDebug,
): Promise<FailureReport[]> {
  const { log } = investigation.context;
  const reports: FailureReport[] = [];
  const candidates: Diagnosis[] = [];
  for (const failure of failures) {
    const diagnosis = await diagnose(investigation.main, failure);
    log(`  ${diagnosis.signature}: ${diagnosis.class}. ${diagnosis.reason}`);
    const openFix = await findOpenFix(investigation, pullRequests, diagnosis);
    const published = findPublished?.(diagnosis);
    if (published) {
      reports.push(published);
    } else if (openFix) {
      reports.push({ ...reportUngated(diagnosis), outcome: 'awaiting-merge', pullRequest: openFix.url });
    } else if (diagnosis.class === 'noise' || diagnosis.class === 'variance' || diagnosis.evidence.cause) {
      reports.push(reportUngated(diagnosis));
    } else {
      const prompts = failure.prompts.filter((id) =>
        investigation.night.prompts.some((each) => each.id === id),
      );
      const obstacle = findObstacle(investigation, failure, prompts);
      if (obstacle) reports.push({ ...reportUngated(diagnosis), reason: `${diagnosis.reason} ${obstacle}` });
      else candidates.push({ ...diagnosis, prompts });
    }
  }

  if (candidates.length > 0) await assertBaseIsPushed(investigation);
  if (candidates.some((candidate) => candidate.class !== 'api')) await assertMainPasses(investigation);
  if (candidates.length > 0) log(`Reproducing on the unfixed ${investigation.settings.library.branch}`);
  const gated = await reproduceFailures(investigation, candidates);
  await investigation.pushTrials();
  assertAgentWorks(investigation);

  const plans = planFixes(gated);
  const unplanned = gated.filter((each) => !plans.some((plan) => plan.failures.includes(each)));
  const repaired: FailureReport[] = [];
  for (const plan of plans) repaired.push(...(await repair(investigation, plan)));
  return [...repaired, ...unplanned.map(({ failure, gate }) => reportGated(failure, gate)), ...reports];
}

/** Why the gate cannot try to reproduce a failure, as from a night that was only partly kept. */
function findObstacle(
  { main }: Investigation,
  { signature, example, target }: Failure,
  prompts: readonly string[],
): string | undefined {
  if (isRenderSignature(signature) && !main.environment(target).site) {
    return 'It was not gated: it takes a browser, and the config does not have the pages rendered.';
  }
  if (example.isInferred && parseSignature(signature).kind === 'other') {
    return 'It was not gated: its code was not kept, and its message tells too little to know it again.';
  }
  return prompts.length === 0
    ? 'It was not gated: neither the night nor the config has the text of its prompts.'
    : undefined;
}

/** Otherwise every fix would be paid for and then refused. */
async function assertMainPasses({ main, settings }: Investigation): Promise<void> {
  await main.runTests().catch((error: Error) => {
    throw new Error(
      `No fix could pass library.test, which fails on the unfixed ${settings.library.branch} too. ${error.message}`,
      { cause: error },
    );
  });
}

/** An outage must not use up the night: the issue stays open, for a later run to try again. */
function assertAgentWorks({ settings, budget, side: { trialsBefore } }: Investigation): void {
  if (budget.refusal() !== null) return;
  const isUsable = trialsBefore.some(({ outcome, isEmpty }) => outcome === 'completed' && !isEmpty);
  if (trialsBefore.length === 0 || isUsable) return;
  throw new Error(
    `No trial of the gate was usable, so the issue stays open. Run debug again when the agent works. The transcripts are in ${settings.runsFolder}.`,
  );
}

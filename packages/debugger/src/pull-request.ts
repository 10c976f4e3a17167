import { codeBlock, type PullRequest } from '@vibegate/github-io';
import { containsCommit } from '@vibegate/github-io/internal';
import type { Validation } from '@vibegate/validation-gate';
import type { Attempt, TriedAttempt } from './attempt-fix.ts';
import type { Diagnosis } from './diagnose.ts';
import { reportGated, type FailureReport } from './failure-report.ts';
import type { FixPlan } from './fix-plan.ts';
import type { Gated } from './gated.ts';
import type { Investigation } from './investigation.ts';
import { listAttempts, quote, quoteVerdict, replayNote } from './markdown.ts';
import { isSameFailure, readMarker, type Marker } from './marker.ts';
import { postBody } from './post-body.ts';
import { describeAttempts } from './record/describe-attempts.ts';
import { saveReports } from './saved-reports.ts';

interface ProvenFix {
  readonly plan: FixPlan;
  readonly proof: TriedAttempt;
  readonly attempts: readonly Attempt[];
}

export const FIX_LABEL = 'documentation';
const PATHS_SHOWN = 10;
const DOCS_FIX_BRANCH = /^vibe-test\/fix-[\d-]{10}-docs-/;

export function fixBranchPrefix(date: string): string {
  return `vibe-test/fix-${date}-`;
}

/** A fix's branch carries its whole history to the forge, and only the fix itself is checked for secrets. */
export async function assertBaseIsPushed({ context, settings, main }: Investigation): Promise<void> {
  const { forge, log } = context;
  const { branch, repository } = settings.library;
  if (!forge.isReal || (await forge.branchContains?.(branch, main.checkout)) !== false) return;
  const problem = `Expected the forge's ${branch} to contain ${main.checkout.commit.slice(0, 12)}, the commit under test, but it does not, so a fix would publish commits that were never pushed. Push ${branch} from ${repository}, or point library.repository at a clone without them`;
  if (!forge.isPreview) throw new Error(`${problem}, and run debug again.`);
  log(`Warning: ${problem}, before you use --write.`);
}

export async function publishFix(investigation: Investigation, fix: ProvenFix): Promise<FailureReport[]> {
  const { context, settings, branch, main, isReplay } = investigation;
  const { forge, date } = context;
  const { plan, proof, attempts } = fix;
  const { commit } = proof.patch.head;
  const reports = proof.validations.map(({ failure, gate }): FailureReport => ({
    ...reportGated(failure, gate),
    outcome: 'fixed',
    ...describeAttempts(attempts),
  }));
  const marker: Marker = {
    kind: 'fix',
    date,
    replayed: isReplay,
    commit,
    reports: await saveReports(forge, { branch, author: settings.author }, reports, 'a fix'),
    failures: reports,
  };
  // Named after its commit, so that the branch of an interrupted run, with another fix on it, is never in the way.
  const head = `${fixBranchPrefix(date)}${plan.id}-${commit.slice(0, 7)}`;
  await forge.pushBranch(head, proof.patch.head);
  const { url } = await forge.openPullRequest({
    head,
    base: settings.library.branch,
    baseCommit: main.checkout.commit,
    title: plan.title,
    labels: [FIX_LABEL],
    body: describeFix(investigation, fix, { head, marker }),
  });
  return reports.map((report) => ({ ...report, pullRequest: url }));
}

/** A fix that is in main already, or that only a replay proved, is no reason to leave a failure alone. */
export async function findOpenFix(
  { main, isReplay }: Investigation,
  pullRequests: readonly PullRequest[],
  failure: Diagnosis,
): Promise<PullRequest | undefined> {
  for (const pullRequest of pullRequests.filter(({ state }) => state === 'open')) {
    const marker = readMarker(pullRequest, 'fix');
    if (!marker?.commit || marker.replayed !== isReplay) continue;
    // The targets share the library's docs, but each has a set-up of its own.
    const isShared = failure.class === 'docs' && DOCS_FIX_BRANCH.test(pullRequest.head);
    const isForFailure = marker.failures.some((each) =>
      isSameFailure(isShared ? { ...each, target: failure.target } : each, failure),
    );
    if (isForFailure && !(await containsCommit(main.checkout, marker.commit))) return pullRequest;
  }
  return undefined;
}

function describeFix(
  { context, settings, main, branch, isReplay }: Investigation,
  { plan, proof, attempts }: ProvenFix,
  { head, marker }: { readonly head: string; readonly marker: Marker },
): string {
  const { paths } = proof.patch;
  const morePaths = paths.length > PATHS_SHOWN ? ` and ${paths.length - PATHS_SHOWN} more` : '';
  const setbacks = attempts.slice(0, -1).map(({ reason }) => reason);
  const checks = [
    `Only allowed paths changed: ${paths.slice(0, PATHS_SHOWN).map(quote).join(', ')}${morePaths}.`,
    plan.kind === 'docs' ? describeAgreement(proof) : 'Every target has equivalent guidance.',
    "No prompt's wording, and no hint at its answer, was found in what agents see.",
    settings.library.build ? 'The library builds.' : 'No build is configured, so none ran.',
    settings.library.test ? "The library's tests pass." : 'No tests are configured, so none ran.',
  ];
  const blocks = [
    replayNote(isReplay),
    `Fresh agents made the errors below on ${quote(main.checkout.commit.slice(0, 12))}, and did not make them with this change. The code of every trial is on [${branch}](<${context.forge.branchUrl(branch)}>).`,
    ...proof.validations.flatMap(describeEvidence),
    '## Checks',
    checks.map((check) => `- ${check}`).join('\n'),
    ...(setbacks.length > 0 ? ['## Attempts that did not ship', listAttempts(setbacks)] : []),
  ];
  const pull = `git pull --no-rebase ${context.forge.branchUrl(head).replace('#', ' ')}`;
  return postBody(marker, blocks, context.forge.isReal ? [] : ['## To take this fix', codeBlock(pull, 'sh')]);
}

function describeAgreement({ validations }: TriedAttempt): string {
  if (validations.every(({ mentions }) => mentions === undefined)) {
    return 'The documented props and imports agree with the types.';
  }
  const places = [...new Set(validations.flatMap(({ mentions = [] }) => mentions))].map(quote).join(', ');
  return `Nothing in the docs that can be compared with the types makes these errors now, or a new one.${places && ` The same mistake may remain in ${places}, which no compiler can tell.`}`;
}

function describeEvidence({ failure, gate }: Gated<Validation>): string[] {
  return [quoteVerdict(gate), `The cause, on ${quote(failure.target)}: ${quote(failure.reason)}`];
}

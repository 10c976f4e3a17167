import { codeBlock, containsCommit, inlineCode, type PullRequest } from '@vibegate/github-io';
import { renderVerdict, type Validation } from '@vibegate/validation-gate';
import type { Attempt, TriedAttempt } from './attempt-fix.ts';
import type { Failure } from './failures.ts';
import type { FixPlan } from './fix-plan.ts';
import type { Gated } from './gated.ts';
import type { Investigation } from './investigation.ts';
import { joinBlocks, listAttempts, replayNote } from './markdown.ts';
import { readMarker, withMarker } from './marker.ts';

interface ProvenFix {
  readonly plan: FixPlan;
  readonly proof: TriedAttempt;
  readonly attempts: readonly Attempt[];
}

export async function publishFix(investigation: Investigation, fix: ProvenFix): Promise<PullRequest> {
  const { forge, date } = investigation.context;
  const { plan, proof } = fix;
  const head = `vibe-test/fix-${date}-${plan.id}-${proof.patch.head.commit.slice(0, 7)}`;
  await forge.pushBranch(head, proof.patch.head);
  return forge.openPullRequest({
    head,
    base: investigation.settings.library.branch,
    baseCommit: investigation.main.checkout.commit,
    title: plan.title,
    labels: ['documentation'],
    body: withMarker(
      {
        kind: 'fix',
        date,
        replayed: investigation.isReplay,
        commit: proof.patch.head.commit,
        failures: plan.failures.map(({ failure }) => failure),
      },
      describeFix(investigation, fix, head),
    ),
  });
}

/** A fix that is in main already, or that only a replay proved, is no reason to leave a failure alone. */
export async function findOpenFix(
  { main, isReplay }: Investigation,
  pullRequests: readonly PullRequest[],
  failure: Failure,
): Promise<PullRequest | undefined> {
  for (const pullRequest of pullRequests.filter(({ state }) => state === 'open')) {
    const marker = readMarker(pullRequest.body, 'fix');
    if (!marker?.commit || marker.replayed !== isReplay) continue;
    const isForFailure = marker.failures.some(
      ({ target, signature }) => target === failure.target && signature === failure.signature,
    );
    if (isForFailure && !(await containsCommit(main.checkout, marker.commit))) return pullRequest;
  }
  return undefined;
}

function describeFix(
  { context, settings, main, branch, isReplay }: Investigation,
  { plan, proof, attempts }: ProvenFix,
  head: string,
): string {
  const setbacks = attempts.slice(0, -1).map(({ reason }) => reason);
  const checks = [
    `Only allowed paths changed: ${proof.patch.paths.map(inlineCode).join(', ')}.`,
    plan.kind === 'docs'
      ? 'The documented props and imports agree with the types.'
      : 'Every target has equivalent guidance.',
    "No prompt's wording, and no hint at its answer, was found in what agents see.",
    settings.library.build ? 'The library builds.' : 'No build is configured, so none ran.',
    settings.library.test ? "The library's tests pass." : 'No tests are configured, so none ran.',
  ];
  return joinBlocks([
    replayNote(isReplay),
    `Fresh agents made the errors below on ${inlineCode(main.checkout.commit.slice(0, 12))}, and did not make them with this change. The code of every trial is on [${branch}](<${context.forge.branchUrl(branch)}>).`,
    ...proof.validations.flatMap(describeEvidence),
    '## Checks',
    checks.map((check) => `- ${check}`).join('\n'),
    ...(setbacks.length > 0 ? ['## Attempts that did not ship', listAttempts(setbacks)] : []),
    ...(context.forge.isReal
      ? []
      : [
          '## To take this fix',
          codeBlock(`git pull --no-rebase ${context.forge.branchUrl(head).replace('#', ' ')}`, 'sh'),
        ]),
  ]);
}

function describeEvidence({ failure, gate }: Gated<Validation>): string[] {
  return [renderVerdict(gate).trimEnd(), `The cause, on ${inlineCode(failure.target)}: ${failure.reason}`];
}

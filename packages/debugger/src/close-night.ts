import type { Forge, Issue } from '@vibegate/github-io';
import type { NightContext } from '@vibegate/runner';
import type { FailureReport } from './failure-report.ts';
import { listAttempts, listTallies, quote, quoteBlock, replayNote, type Block } from './markdown.ts';
import { readMarker, type Marker } from './marker.ts';
import { postBody, visibleText } from './post-body.ts';

interface Ending {
  readonly failures: readonly FailureReport[];
  readonly notMeasured: readonly string[];
  readonly pullRequests: readonly string[];
  readonly ledger: string;
  readonly tracker: string;
  readonly trackerComment: string | null;
  readonly replayed: boolean;
  /** The hash of the saved reports, where the night has any. */
  readonly reports: string | undefined;
}

export const EARLIER_RUN = '## An earlier run of this night';

export function closeNight({ forge, date }: NightContext, issue: Issue, ending: Ending): Promise<void> {
  const { replayed, reports } = ending;
  const marker = { kind: 'closing', date, replayed, reports, failures: [] } as const;
  return closeWithComment(forge, issue, marker, describeEnding(ending));
}

export function closeSuperseded(
  { forge, date }: NightContext,
  issue: Issue,
  { newest, replayed }: { readonly newest: Issue; readonly replayed: boolean },
): Promise<void> {
  return closeWithComment(forge, issue, { kind: 'superseded', date, replayed, failures: [] }, [
    `The night of ${date} has [a newer issue](<${newest.url}>), which was debugged and scored in place of this one.`,
  ]);
}

async function closeWithComment(
  forge: Forge,
  issue: Issue,
  marker: Marker,
  blocks: readonly Block[],
): Promise<void> {
  const comments = await forge.listComments(issue.number);
  const posted = comments.find((comment) => readMarker(comment, marker.kind));
  const body = postBody(marker, blocks);
  if (!posted) await forge.addComment(issue.number, body);
  else if (!visibleText(posted.body).startsWith(visibleText(forge.redact?.(body) ?? body))) {
    // The latest ending leads, and the old text stays, with whatever people added to it.
    const earlier = [EARLIER_RUN, visibleText(posted.body)];
    await forge.editComment?.(issue.number, posted, postBody(marker, [...blocks, ...earlier]));
  }
  await forge.closeIssue(issue.number);
}

function describeEnding({
  failures,
  notMeasured,
  pullRequests,
  ledger,
  tracker,
  trackerComment,
  replayed,
}: Ending): Block[] {
  return [
    replayNote(replayed),
    [
      `- [Ledger](<${ledger}>)`,
      trackerComment === null
        ? `- [Tracker](<${tracker}>): nothing new`
        : `- [Tracker](<${tracker}>): [tonight's comment](<${trackerComment}>)`,
      ...pullRequests.map((url) => `- [Pull request](<${url}>)`),
    ].join('\n'),
    failures.length === 0 && 'The subject targets had no compiler errors in the trials that could be scored.',
    // Before the failures, which may be cut, since a gap that is not shown reads as a pass.
    ...(notMeasured.length > 0 ? ['### Not measured', quoteBlock(notMeasured.join('\n'))] : []),
    ...failures.flatMap(describeFailure),
  ];
}

function describeFailure(failure: FailureReport): Block[] {
  const { signature, target, verdict, outcome, reason, attempts } = failure;
  return [
    `### ${quote(signature)} on ${quote(target)}`,
    `Class \`${failure.class}\`, ${verdict === null ? 'not gated' : `verdict \`${verdict}\``}, ${outcome.replace('-', ' ')}. ${quote(reason)}`,
    [listTallies('Before', failure.before), listTallies('After', failure.after)].filter(Boolean).join('\n'),
    outcome !== 'fixed' && attempts.length > 0 && listAttempts(attempts),
  ];
}

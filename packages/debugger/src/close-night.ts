import { codeBlock, inlineCode, type Issue } from '@vibegate/github-io';
import type { NightContext } from '@vibegate/runner';
import type { FailureReport } from './failure-report.ts';
import { joinBlocks, listAttempts, listTallies, replayNote } from './markdown.ts';
import { readMarker, withMarker } from './marker.ts';

interface Ending {
  readonly failures: readonly FailureReport[];
  readonly notMeasured: readonly string[];
  readonly pullRequests: readonly string[];
  readonly ledger: string;
  readonly tracker: string;
  readonly trackerComment: string | null;
  readonly replayed: boolean;
}

export async function closeNight({ forge, date }: NightContext, issue: Issue, ending: Ending): Promise<void> {
  const comments = await forge.listComments(issue.number);
  if (!comments.some(({ body }) => readMarker(body, 'closing'))) {
    await forge.addComment(
      issue.number,
      withMarker({ kind: 'closing', date, replayed: ending.replayed, failures: [] }, describeEnding(ending)),
    );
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
}: Ending): string {
  return joinBlocks([
    replayNote(replayed),
    [
      `- [Ledger](<${ledger}>)`,
      trackerComment === null
        ? `- [Tracker](<${tracker}>): nothing new`
        : `- [Tracker](<${tracker}>): [tonight's comment](<${trackerComment}>)`,
      ...pullRequests.map((url) => `- [Pull request](<${url}>)`),
    ].join('\n'),
    failures.length === 0 && 'The subject targets had no compiler errors in the trials that could be scored.',
    ...failures.flatMap(describeFailure),
    ...(notMeasured.length > 0 ? ['### Not measured', codeBlock(notMeasured.join('\n'))] : []),
  ]);
}

function describeFailure(failure: FailureReport): (string | false)[] {
  const { signature, target, verdict, outcome, reason, attempts } = failure;
  return [
    `### ${inlineCode(signature)} on ${inlineCode(target)}`,
    `Class \`${failure.class}\`, ${verdict === null ? 'not gated' : `verdict \`${verdict}\``}, ${outcome.replace('-', ' ')}. ${reason}`,
    [listTallies('Before', failure.before), listTallies('After', failure.after)].filter(Boolean).join('\n'),
    outcome !== 'fixed' && attempts.length > 0 && listAttempts(attempts),
  ];
}

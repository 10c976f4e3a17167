import { codeBlock, inlineCode, type Forge, type Issue } from '@vibegate/github-io';
import type { NightContext } from '@vibegate/runner';
import type { FailureReport } from './failure-report.ts';
import { joinBlocks, listTallies, replayNote } from './markdown.ts';
import { readMarker, withMarker, type Marker } from './marker.ts';

export const TRACKER_LABEL = 'vibe-test-tracker';

export async function findTracker(forge: Forge, number: number | undefined): Promise<Issue | null> {
  if (number !== undefined) return forge.getIssue(number);
  return (await forge.listIssues({ label: TRACKER_LABEL })).find(({ state }) => state === 'open') ?? null;
}

export async function requireTracker(forge: Forge, number: number | undefined): Promise<Issue> {
  const tracker = await findTracker(forge, number);
  if (tracker) return tracker;
  throw new Error(
    number === undefined
      ? `There is no tracker for API concerns. Open an issue labelled ${TRACKER_LABEL}, or set tracker to an issue's number.`
      : `The config names issue ${number} as the tracker, but there is no such issue.`,
  );
}

/** Posts the night's API concerns as one comment, and returns its address. With none, it posts nothing. */
export async function commentOnTracker(
  { forge, date }: NightContext,
  { tracker, failures, isReplay }: { tracker: Issue; failures: readonly FailureReport[]; isReplay: boolean },
): Promise<string | null> {
  const comments = await forge.listComments(tracker.number);
  const posted = comments.find(({ body }) => readMarker(body, 'concerns')?.date === date);
  if (posted) return posted.url;

  const concerns = failures.filter(({ outcome }) => outcome === 'commented');
  const unconfirmed = failures.filter(
    ({ candidate, outcome, example }) => candidate === 'api' && outcome === 'unchanged' && !example.causedBy,
  );
  if (concerns.length + unconfirmed.length === 0) return null;

  const history = comments
    .flatMap(({ body }) => readMarker(body, 'concerns') ?? [])
    .filter((night) => night.date < date && night.replayed === isReplay);
  const body = joinBlocks([
    `# API concerns of ${date}`,
    replayNote(isReplay),
    ...concerns.flatMap((concern) => describeConcern(concern, history)),
    ...unconfirmed.flatMap(describeUnconfirmed),
  ]);
  const marker = {
    kind: 'concerns',
    date,
    replayed: isReplay,
    failures: [...concerns, ...unconfirmed],
  } as const;
  return (await forge.addComment(tracker.number, withMarker(marker, body))).url;
}

function describeConcern(concern: FailureReport, history: readonly Marker[]): string[] {
  const { signature, example, accepted, target } = concern;
  const component = inlineCode(example.about?.name || (example.about?.specifier ?? signature));
  const nights = history
    .filter(({ failures }) => failures.some((each) => each.signature === signature))
    .map(({ date }) => date);
  return [
    `## ${component}: ${inlineCode(signature)}`,
    [
      `- Class: \`api\`, on the target ${inlineCode(target)}. ${concern.reason}`,
      listTallies('Reproduced', concern.before),
      listTallies('With corrected docs', concern.after),
      `- Earlier nights: ${nights.toSorted().join(', ') || 'none'}`,
    ]
      .filter(Boolean)
      .join('\n'),
    ...(example.isInferred ? [] : ['Written:', codeBlock(example.evidence, 'tsx')]),
    ...(accepted === null ? [] : ['Accepted:', codeBlock(accepted)]),
    'The compiler said:',
    codeBlock(example.message),
    'To confirm it:',
    [
      "- [ ] Read these trials' code on the results branch, and check that each made the same assumption.",
      `- [ ] Read the docs for ${component} as a newcomer, and check that they say what the types need.`,
      '- [ ] Decide whether a developer would write the same.',
      '- [ ] Change the API to accept it, or note here why it stays.',
    ].join('\n'),
  ];
}

function describeUnconfirmed({ signature, verdict, before, reason }: FailureReport): string[] {
  if (verdict === null) return [`## Not tried: ${inlineCode(signature)}`, reason];
  const status = verdict === 'not-reproduced' ? 'Not reproducible' : 'Too few usable trials to tell';
  return [`## ${status}: ${inlineCode(signature)}`, listTallies('Seen again', before)];
}

import type { Author, Forge, Issue } from '@vibegate/github-io';
import type { NightContext } from '@vibegate/runner';
import type { FailureReport } from './failure-report.ts';
import { listTallies, quote, quoteBlock, replayNote } from './markdown.ts';
import { readMarker, shorten, type Marker } from './marker.ts';
import { postBody } from './post-body.ts';
import { saveReports } from './saved-reports.ts';
import { updateSummary } from './tracker-summary.ts';

export const TRACKER_LABEL = 'vibe-test-tracker';

const DATES_SHOWN = 30;

interface Tonight {
  readonly tracker: Issue;
  readonly failures: readonly FailureReport[];
  readonly isReplay: boolean;
  readonly branch: string;
  readonly author: Author;
}

/** A person may have opened it, so its author does not matter. Only markers are read from it. */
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

/** Posts the night's API concerns as one comment, if it has any, and returns its address. Then it updates the summary. */
export async function commentOnTracker(context: NightContext, tonight: Tonight): Promise<string | null> {
  const { forge, date } = context;
  const comments = [...(await forge.listComments(tonight.tracker.number))];
  let posted = comments.find((comment) => readMarker(comment, 'concerns')?.date === date);
  if (!posted) {
    const history = comments
      .flatMap((comment) => readMarker(comment, 'concerns') ?? [])
      .filter((night) => night.date < date && night.replayed === tonight.isReplay);
    const body = await prepareComment(context, tonight, history);
    if (body !== null) {
      posted = await forge.addComment(tonight.tracker.number, body);
      comments.push(posted);
    }
  }
  await updateSummary(forge, tonight.tracker, comments);
  return posted?.url ?? null;
}

async function prepareComment(
  { forge, date }: NightContext,
  tonight: Tonight,
  history: readonly Marker[],
): Promise<string | null> {
  const { failures, isReplay } = tonight;
  const concerns = failures.filter(({ outcome }) => outcome === 'commented');
  const unconfirmed = failures.filter(
    ({ candidate, outcome, example }) => candidate === 'api' && outcome === 'unchanged' && !example.causedBy,
  );
  const all = [...concerns, ...unconfirmed];
  if (all.length === 0) return null;

  const marker: Marker = {
    kind: 'concerns',
    date,
    replayed: isReplay,
    reports: await saveReports(forge, tonight, failures, 'the night'),
    failures: all.map((each) => ({ ...each, reproduced: concerns.includes(each) })),
  };
  return postBody(marker, [
    `# API concerns of ${date}`,
    replayNote(isReplay),
    `The code of every trial is on [the results branch](<${forge.branchUrl(tonight.branch)}>).`,
    ...concerns.flatMap((concern) => describeConcern(concern, history)),
    ...unconfirmed.flatMap((concern) => describeUnconfirmed(concern, history)),
  ]);
}

function describeConcern(concern: FailureReport, history: readonly Marker[]): string[] {
  const { signature, example, accepted, target } = concern;
  const component = quote(example.about?.name || (example.about?.specifier ?? signature));
  return [
    `## ${component}: ${quote(signature)}`,
    [
      `- Class: \`api\`, on the target ${quote(target)}. ${quote(concern.reason)}`,
      listTallies('Reproduced', concern.before),
      listTallies('With corrected docs', concern.after),
      describeRecurrence(signature, history),
    ]
      .filter(Boolean)
      .join('\n'),
    ...(example.isInferred ? [] : ['Written:', quoteBlock(example.evidence, 'tsx')]),
    ...(accepted === null ? [] : ['Accepted:', quoteBlock(accepted)]),
    'The compiler said:',
    quoteBlock(example.message),
    'To confirm it:',
    [
      "- [ ] Read these trials' code on the results branch, and check that each made the same assumption.",
      `- [ ] Read the docs for ${component} as a newcomer, and check that they say what the types need.`,
      '- [ ] Decide whether a developer would write the same.',
      '- [ ] Change the API to accept it, or note here why it stays.',
    ].join('\n'),
  ];
}

function describeUnconfirmed(
  { signature, verdict, before, reason }: FailureReport,
  history: readonly Marker[],
): string[] {
  const recurrence = describeRecurrence(signature, history);
  if (verdict === null) return [`## Not tried: ${quote(signature)}`, quote(reason), recurrence];
  const status = verdict === 'not-reproduced' ? 'Not reproducible' : 'Too few usable trials to tell';
  return [`## ${status}: ${quote(signature)}`, `${listTallies('Seen again', before)}\n${recurrence}`];
}

function describeRecurrence(signature: string, history: readonly Marker[]): string {
  const name = shorten(signature);
  const seen = history.filter(({ failures }) => failures.some((each) => shorten(each.signature) === name));
  const dates = [...new Set(seen.map(({ date }) => date))].toSorted();
  if (dates.length === 0) return '- Earlier nights: none';
  const more = dates.length > DATES_SHOWN ? `, and ${dates.length - DATES_SHOWN} more since ${dates[0]}` : '';
  return `- **Recurring**, on ${dates.length + 1} nights now. Earlier nights: ${dates.slice(-DATES_SHOWN).join(', ')}${more}`;
}

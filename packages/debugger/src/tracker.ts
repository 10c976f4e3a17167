import type { Comment, Forge, Issue } from '@vibegate/github-io';
import type { NightContext } from '@vibegate/runner';
import { isRenderSignature } from '@vibegate/signature';
import type { FailureReport } from './failure-report.ts';
import { listTallies, quote, quoteBlock, replayNote } from './markdown.ts';
import { isSameFailure, readMarker, shorten, type MarkedFailure, type Marker } from './marker.ts';
import { postBody, visibleText } from './post-body.ts';
import { updateSummary } from './tracker-summary.ts';

const MOST_OTHER_EXAMPLES = 5;

export const TRACKER_LABEL = 'vibe-test-tracker';

const DATES_SHOWN = 30;

interface Tonight {
  readonly tracker: Issue;
  readonly failures: readonly FailureReport[];
  readonly isReplay: boolean;
  readonly branch: string;
  /** The hash of the night's saved reports. */
  readonly reports: string | undefined;
}

/** What the night's comment says of one failure, heading first. */
interface Section {
  readonly failure: MarkedFailure;
  readonly blocks: readonly string[];
}

/** A person may have opened it, so its author does not matter. Only markers are read from it. */
export async function findTracker(forge: Forge, number: number | undefined): Promise<Issue | null> {
  if (number !== undefined) return forge.getIssue(number);
  return (await forge.listIssues({ label: TRACKER_LABEL })).find(({ state }) => state === 'open') ?? null;
}

export async function requireTracker(forge: Forge, number: number | undefined): Promise<Issue> {
  const tracker = await findTracker(forge, number);
  if (tracker) {
    await forge.checkCanComment?.(tracker.number);
    return tracker;
  }
  throw new Error(
    number === undefined
      ? `There is no tracker for API concerns. Open an issue labelled ${TRACKER_LABEL}, or set tracker to an issue's number.`
      : `The config names issue ${number} as the tracker, but there is no such issue.`,
  );
}

/** Posts the night's API concerns as one comment, if it has any, and returns its address. Then it updates the summary. */
export async function commentOnTracker(context: NightContext, tonight: Tonight): Promise<string | null> {
  const { forge, date } = context;
  const comments = await forge.listComments(tonight.tracker.number);
  const history = comments
    .flatMap((comment) => readMarker(comment, 'concerns') ?? [])
    .filter((night) => night.date < date && night.replayed === tonight.isReplay);
  const sections = describeSections(tonight.failures, history);
  const earlier = comments.find((comment) => readMarker(comment, 'concerns')?.date === date);
  const posted = earlier
    ? await extendComment(context, tonight, { comment: earlier, sections })
    : await postComment(context, tonight, sections);
  const others = comments.filter((comment) => comment !== earlier);
  await updateSummary(forge, tonight.tracker, posted ? [...others, posted] : others);
  return posted?.url ?? null;
}

async function postComment(
  context: NightContext,
  tonight: Tonight,
  sections: readonly Section[],
): Promise<Comment | null> {
  if (sections.length === 0) return null;
  const { forge, date } = context;
  const marker = markerFor(
    context,
    tonight,
    sections.map(({ failure }) => failure),
  );
  const body = postBody(marker, [
    `# API concerns of ${date}`,
    replayNote(tonight.isReplay),
    `The code of every trial is on [the results branch](<${forge.branchUrl(tonight.branch)}>).`,
    ...sections.flatMap(({ blocks }) => blocks),
  ]);
  return forge.addComment(tonight.tracker.number, body);
}

/** Adds what a reopened night has learnt below the text that is there, so that ticks and notes stay. */
async function extendComment(
  context: NightContext,
  tonight: Tonight,
  { comment, sections }: { readonly comment: Comment; readonly sections: readonly Section[] },
): Promise<Comment> {
  const { forge, log } = context;
  const old = readMarker(comment, 'concerns');
  if (old?.replayed !== tonight.isReplay) return comment;
  const text = visibleText(comment.body);
  const news = sections.filter((section) => !isTold(section, old, text));
  if (news.length === 0) return comment;

  const added = news.map(({ failure }) => failure);
  const kept = old.failures.filter((each) => !added.some((failure) => isSameFailure(each, failure)));
  const body = postBody(markerFor(context, tonight, [...kept, ...added]), [
    text,
    '# From a later run of this night',
    ...news.flatMap(({ blocks }) => blocks),
  ]);
  if (!forge.editComment || !body.includes(text)) {
    const signatures = added.map(({ signature }) => signature).join(', ');
    log(
      `Warning: ${comment.url} cannot be added to, so only the results branch has the news of ${signatures}`,
    );
    return comment;
  }
  await forge.editComment(tonight.tracker.number, comment, body);
  return { ...comment, body };
}

function isTold({ failure, blocks: [heading] }: Section, marker: Marker, text: string): boolean {
  const marked = marker.failures.find((each) => isSameFailure(each, failure));
  if (!marked) return false;
  if (marked.reproduced) return true;
  if (failure.reproduced && marked.reproduced === false) return false;
  // The heading tells the verdict, which the marker does only in part.
  return text.split('\n').some((line) => line === heading);
}

function markerFor(
  { date }: NightContext,
  { isReplay, reports }: Tonight,
  failures: readonly MarkedFailure[],
): Marker {
  return { kind: 'concerns', date, replayed: isReplay, reports, failures };
}

function describeSections(failures: readonly FailureReport[], history: readonly Marker[]): Section[] {
  const concerns = failures.filter(({ outcome }) => outcome === 'commented');
  const unconfirmed = failures.filter(
    ({ candidate, outcome, example }) => candidate === 'api' && outcome === 'unchanged' && !example.causedBy,
  );
  return [...concerns, ...unconfirmed].map((each) => {
    const reproduced = concerns.includes(each);
    const describe = reproduced ? describeConcern : describeUnconfirmed;
    return { failure: { ...each, reproduced }, blocks: describe(each, history) };
  });
}

function describeConcern(concern: FailureReport, history: readonly Marker[]): string[] {
  const { signature, example, otherExamples = [], accepted, target } = concern;
  const isInBrowser = isRenderSignature(signature);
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
    isInBrowser ? 'In the browser:' : 'The compiler said:',
    quoteBlock(example.message),
    ...otherExamples
      .slice(0, MOST_OTHER_EXAMPLES)
      .flatMap(({ about, evidence, message }) => [
        `And in ${quote(about?.name ?? '')}:`,
        quoteBlock(`${evidence}\n${message}`),
      ]),
    'To confirm it:',
    [
      "- [ ] Read these trials' code on the results branch, and check that each made the same assumption.",
      `- [ ] Read the docs for ${component} as a newcomer, and check that they ${isInBrowser ? 'warn of this' : 'say what the types need'}.`,
      '- [ ] Decide whether a developer would write the same.',
      `- [ ] Change the ${isInBrowser ? 'library so that it cannot happen' : 'API to accept it'}, or note here why it stays.`,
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

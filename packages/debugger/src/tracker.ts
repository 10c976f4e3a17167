import type { Comment, Issue } from '@vibegate/github-io';
import type { NightContext } from '@vibegate/runner';
import type { FailureReport } from './failure-report.ts';
import { replayNote } from './markdown.ts';
import { isSameFailure, readMarker, type MarkedFailure, type Marker } from './marker.ts';
import { postBody, visibleText } from './post-body.ts';
import { describeSections, type Section } from './tracker-sections.ts';
import { updateSummary } from './tracker-summary.ts';

interface Tonight {
  readonly tracker: Issue;
  readonly failures: readonly FailureReport[];
  readonly isReplay: boolean;
  readonly branch: string;
  /** The hash of the night's saved reports. */
  readonly reports: string | undefined;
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

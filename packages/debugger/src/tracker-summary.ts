import type { Comment, Forge, Issue } from '@vibegate/github-io';
import { groupBy } from './failures.ts';
import { quoteInCell } from './markdown.ts';
import { readMarker, markedName, type MarkedFailure, type Marker } from './marker.ts';
import { postBody } from './post-body.ts';

const ROWS_SHOWN = 100;
const TARGETS_SHOWN = 3;

type Sighting = MarkedFailure & Pick<Marker, 'date' | 'replayed'> & Pick<Comment, 'url'>;

/** Rebuilds the table of concerns from the nights' markers. */
export async function updateSummary(
  forge: Forge,
  tracker: Issue,
  comments: readonly Comment[],
): Promise<void> {
  // A summary that could not be kept up to date would mislead.
  if (!forge.editComment) return;
  const body = describeSummary(comments.flatMap(readSightings));
  if (body === null) return;
  const summary = comments.find((comment) => readMarker(comment, 'summary'));
  if (!summary) await forge.addComment(tracker.number, body);
  else if (summary.body.trim() !== body.trim()) await forge.editComment(tracker.number, summary, body);
}

function readSightings(comment: Comment): Sighting[] {
  const marker = readMarker(comment, 'concerns');
  if (!marker) return [];
  const { date, replayed, failures } = marker;
  return failures.map((failure) => ({
    ...failure,
    signature: markedName(failure.signature),
    date,
    replayed,
    url: comment.url,
  }));
}

function describeSummary(sightings: readonly Sighting[]): string | null {
  const inOrder = sightings.toSorted((left, right) => left.date.localeCompare(right.date, 'en'));
  const latest = inOrder.at(-1);
  if (!latest) return null;
  // What was seen last comes first, so that old concerns never crowd out tonight's.
  const rows = [...groupBy(inOrder, ({ replayed, signature }) => `${replayed} ${signature}`).values()]
    .flatMap(toRow)
    .toSorted((left, right) => right.last.localeCompare(left.last, 'en') || right.nights - left.nights);
  const replayed = inOrder.every((each) => each.replayed);
  return postBody({ kind: 'summary', date: latest.date, replayed, failures: [] }, [
    '# Summary of API concerns',
    "This table is rebuilt from the nights' comments, and edits to it are lost.",
    rows.length > ROWS_SHOWN && `It shows the latest ${ROWS_SHOWN} of ${rows.length} concerns.`,
    [
      '| Concern | Targets | Nights | First | Last | Last result |',
      '| --- | --- | --- | --- | --- | --- |',
      ...rows.slice(0, ROWS_SHOWN).map(({ line }) => line),
    ].join('\n'),
  ]);
}

function toRow(sightings: readonly Sighting[]): { last: string; nights: number; line: string }[] {
  const [first, last] = [sightings[0], sightings.at(-1)];
  if (!first || !last) return [];
  const nights = new Set(sightings.map(({ date }) => date)).size;
  const targets = [...new Set(sightings.map(({ target }) => target))];
  const cells = [
    quoteInCell(last.signature) + (last.replayed ? ' (replayed)' : ''),
    targets.slice(0, TARGETS_SHOWN).map(quoteInCell).join(', ') +
      (targets.length > TARGETS_SHOWN ? ', …' : ''),
    nights > 1 ? `${nights}, **recurring**` : '1',
    first.date,
    `[${last.date}](<${last.url.replaceAll('|', '%7C')}>)`,
    describeResult(sightings.filter(({ date }) => date === last.date)),
  ];
  return [{ last: last.date, nights, line: `| ${cells.join(' | ')} |` }];
}

function describeResult(sightings: readonly Sighting[]): string {
  if (sightings.some(({ reproduced }) => reproduced)) return 'reproduced';
  return sightings.some(({ reproduced }) => reproduced === false) ? 'not confirmed' : '—';
}

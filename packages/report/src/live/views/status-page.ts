import type { Element } from 'hast';
import { h } from 'hastscript';
import { notice, section, stats, type Stat } from '../../html/parts.ts';
import { shorten } from '../../html/shorten.ts';
import { count } from '../../html/wording.ts';
import { runPath, type RunStatus } from '../read-run.ts';
import { isLive, type LiveStatus, type StatusQuery } from '../read-status.ts';
import { entryViews } from './entries.ts';
import { renderLivePage } from './frame.ts';
import {
  ago,
  describeProblem,
  describeSilence,
  duration,
  phaseBadge,
  runName,
  runNotes,
} from './run-parts.ts';

const MOST_DAMAGED = 100;

export function renderStatusPage(status: LiveStatus, query: StatusQuery, now: number): string {
  const { folder, counts, unfinishedAgents, runs, damaged } = status;
  const live = runs.filter(isLive);
  const ended = runs.filter((run) => !isLive(run));
  const isEmpty = Object.values(counts).every((amount) => amount === 0);
  const none = (words: string): Element =>
    h('p.empty', query.search.trim() === '' ? words : 'None fits the filter.');
  const figure = (label: string, amount: number): Stat => ({
    label,
    value: amount.toLocaleString('en-US'),
  });
  return renderLivePage(
    'Runs',
    [h('code', folder)],
    h('div.section#overview', [
      stats([
        figure('Setup', counts.setup),
        figure('Agent', counts.agent),
        figure('Grading', counts.grading),
        figure('Done', counts.done),
        figure('Failed', counts.failed),
      ]),
      h('label.filter', { dataOwn: '' }, [
        'Filter',
        h('input#search', {
          type: 'search',
          value: query.search,
          placeholder: 'Target, prompt, phase or id',
        }),
      ]),
      unfinishedAgents === 0
        ? null
        : notice(
            'warning',
            `In ${unfinishedAgents} of the runs that are done, the agent errored or hit a limit.`,
          ),
    ]),
    damaged.length === 0 ? null : damagedView(damaged),
    section(
      'live',
      'Live',
      h(
        'ul.cards',
        live.map((run) => liveCard(run, now)),
      ),
      live.length > 0
        ? null
        : none(isEmpty ? 'There are no runs yet. They appear here as they begin.' : 'Nothing is running.'),
    ),
    section(
      'ended',
      'Ended',
      h(
        'ul.rows',
        ended.map((run) => endedRow(run, now)),
      ),
      ended.length > 0
        ? null
        : none(query.page > 1 ? 'There are no runs as old as this.' : 'No run has ended.'),
      pageLinks(status, query),
    ),
  );
}

function liveCard(run: RunStatus, now: number): Element {
  const entries = run.output?.entries ?? [];
  const lines = entries.length === 0 ? [h('p.muted', describeSilence(run))] : entryViews(entries, false);
  return h('li.card', { dataKey: run.id }, [
    h('div.heading', [h('h3', h('a', { href: runPath(run.id) }, runName(run))), phaseBadge(run)]),
    h('p.note', [
      h('code', run.id),
      ['', ...runNotes(run), `for ${duration(run.updatedAt, now)}`].join(' · '),
    ]),
    h('div.tail', h('div', h('div', lines))),
  ]);
}

function endedRow(run: RunStatus, now: number): Element {
  const reason = describeProblem(run);
  const { id, startedAt, updatedAt, screenshots, diedDuring } = run;
  const notes = [
    ...runNotes(run),
    ...(screenshots.length > 0 ? [count(screenshots.length, 'screenshot')] : []),
  ];
  const took = diedDuring || !startedAt ? '' : `took ${duration(startedAt, updatedAt)}`;
  return h('li', { dataKey: id }, [
    phaseBadge(run),
    h('div', [
      h('a', { href: runPath(id) }, runName(run)),
      ' ',
      h('span.note', [h('code', id), ['', ...notes].join(' · ')]),
      reason === undefined ? null : h('p.reason', shorten(reason, 300)),
    ]),
    h('span.note.when', [h('span', took), ' ', h('span', ago(updatedAt, now))]),
  ]);
}

function pageLinks({ older }: LiveStatus, { search, page }: StatusQuery): Element | null {
  const link = (to: number, key: string, label: string): Element => {
    const query = new URLSearchParams({ ...(search && { search }), page: String(to) });
    return h('a', { href: `/?${query}#ended`, dataKey: key }, label);
  };
  const links = [
    ...(page > 1 ? [link(page - 1, 'newer', 'Newer runs')] : []),
    ...(older > 0 ? [link(page + 1, 'older', count(older, 'older run'))] : []),
  ];
  return links.length === 0 ? null : h('nav.pages', { ariaLabel: 'Pages of ended runs' }, links);
}

function damagedView(damaged: readonly string[]): Element {
  const files = damaged.slice(0, MOST_DAMAGED).map((file) => h('li', { dataKey: file }, h('code', file)));
  const rest = damaged.length - files.length;
  return h('details.notice.warning#damaged', [
    h('summary', `${count(damaged.length, 'record')} could not be read`),
    h('ul', [...files, rest > 0 ? h('li', `and ${rest} more`) : null]),
  ]);
}

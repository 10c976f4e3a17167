import type { Element } from 'hast';
import { h } from 'hastscript';
import { textView } from '../../html/code-view.ts';
import { disclosure, notice, section } from '../../html/parts.ts';
import { shorten } from '../../html/shorten.ts';
import { runPath, TRANSCRIPT_FILE, type RunDetail } from '../read-run.ts';
import { isLive } from '../read-status.ts';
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

/** The reader already has the output before the byte `from`. */
export function renderRunPage(run: RunDetail, from: number, now: number): string {
  const { id, task, screenshots, diedDuring } = run;
  const reason = describeProblem(run);
  const opening = diedDuring ? 'Dead: ' : run.phase === 'failed' ? 'Failed: ' : 'The run went on, but ';
  const advice = diedDuring ? ' “vibegate status” clears up after it.' : '';
  return renderLivePage(
    runName(run),
    [phaseBadge(run), h('code', id), ...runNotes(run)],
    h('div.section#overview', [
      phasesView(run, now),
      reason === undefined
        ? null
        : notice('bad', `${opening}${shorten(reason, 4000).replace(/\.?\s*$/, '.')}${advice}`),
      task === null ? null : disclosure('The agent’s task', textView(task, { label: 'task.md' })),
    ]),
    section('output', 'Output', outputView(run, from)),
    screenshots.length === 0
      ? null
      : section('screenshots', 'Screenshots', h('div.shots', screenshots.map(screenshotView))),
  );
}

function phasesView(run: RunDetail, now: number): Element {
  const events = run.events.filter(({ attempt }) => attempt === (run.attempt ?? 1));
  const timeIn = (phase: string): string => {
    const index = events.findIndex((event) => event.phase === phase);
    const isCurrent = phase === (run.diedDuring ?? run.phase);
    if (isCurrent) return run.diedDuring ? 'died here' : `for ${duration(run.updatedAt, now)}`;
    if (index >= 0) return `took ${duration(events[index]?.at, events[index + 1]?.at ?? run.updatedAt)}`;
    return events.length === 0 ? 'not recorded' : 'not entered';
  };
  const steps = ['setup', 'agent', 'grading'].map((phase) => {
    const isReached = events.some((event) => event.phase === phase);
    const isAtFault =
      phase === run.diedDuring || (phase === 'agent' && (run.agent?.outcome ?? 'completed') !== 'completed');
    const tone = isAtFault ? 'bad' : phase === run.phase ? 'info' : isReached ? 'neutral' : 'unknown';
    return step(phase, timeIn(phase), tone, phase === run.phase);
  });
  const ending = isLive(run)
    ? step('done', 'not yet', 'unknown', false)
    : step(
        run.diedDuring ? 'dead' : run.phase,
        ago(run.updatedAt, now),
        run.phase === 'done' ? 'neutral' : 'bad',
        true,
      );
  return h('ol.phases', { ariaLabel: 'Phases' }, [...steps, ending]);
}

function step(phase: string, time: string, tone: string, isCurrent: boolean): Element {
  return h('li', { class: tone, ariaCurrent: isCurrent ? 'step' : undefined }, [
    h('strong', phase),
    h('span.note', time),
  ]);
}

function outputView(run: RunDetail, from: number): Element {
  const { output, attempt = 1 } = run;
  if (!output || output.bytes === 0) return h('p.empty', describeSilence(run));
  const gap =
    output.from > from
      ? h(
          'div.entry.is-gap',
          { dataAt: from, dataKey: `${from} gap` },
          `${formatSize(output.from - from)} left out here. The whole transcript has it.`,
        )
      : null;
  const log = h(
    'div.scroll.log',
    {
      class: isLive(run) ? 'growing' : undefined,
      role: 'log',
      // Reading out an agent's every line would drown all else.
      ariaLive: 'off',
      ariaLabel: 'The agent’s output',
      tabIndex: 0,
      dataKey: `attempt ${attempt}`,
      dataFrom: Math.min(from, output.from),
      dataResume: `from=${output.next}&attempt=${attempt}`,
    },
    [gap, ...entryViews(output.entries, true)],
  );
  const whole = h(
    'a',
    { href: `${runPath(run.id)}/${TRANSCRIPT_FILE}` },
    `The whole transcript, ${formatSize(output.bytes)}`,
  );
  return h('figure.panel', [h('figcaption', [h('span.name', TRANSCRIPT_FILE), ' ', whole]), log]);
}

function screenshotView(href: string): Element {
  const name = decodeURIComponent(href.slice(href.lastIndexOf('/') + 1));
  return h('figure.panel', { dataKey: href }, [
    h('figcaption', h('a', { href }, name)),
    h('img', { src: href, alt: `The run’s screenshot ${name}` }),
  ]);
}

function formatSize(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${(bytes / 1000).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

import type { Round, Tuning } from '@vibegate/results';
import type { Element } from 'hast';
import { h, s } from 'hastscript';
import { notMeasured, section } from '../html/parts.ts';
import { builderScores, endingBadge, formatScore, isHeldOut, roundOf, type Task } from './rounds.ts';

export function scoresSection(tuning: Tuning): Element {
  const cards = (tasks: readonly Task[]): Element =>
    h(
      'div.stack',
      tasks.map((task) => taskCard(tuning, task)),
    );
  const heldOut = tuning.tasks.filter(isHeldOut);
  return section(
    'scores',
    'Scores',
    h(
      'p.muted',
      `Each bar is the mean of a round of fresh builders, whose own scores are beside it. The line marks ${tuning.threshold}, which every builder must reach with no other error. Rounds this small give no interval.`,
    ),
    h('h3', 'Tuned tasks'),
    cards(tuning.tasks.filter((task) => !isHeldOut(task))),
    heldOut.length === 0 ? null : [h('h3', 'Held-out tasks'), cards(heldOut)],
  );
}

function taskCard({ start, end, threshold }: Tuning, task: Task): Element {
  const row = (label: string, className: string, rounds: readonly Round[]): Element =>
    scoreRow(label, className, roundOf(rounds, task), threshold);
  const isUnsound = roundOf(end.guided, task)?.builders.some(
    ({ score, passed }) => !passed && score >= threshold,
  );
  return h('div.card.task', [
    h('div.about', [
      h('h4', [task.id, ' ', endingBadge(task)]),
      h('p', task.prompt),
      h('p.note', [task.category, task.reason].filter(Boolean).join(' · ')),
      isUnsound
        ? h(
            'p.note',
            'A builder has the score but not a pass: its code has another compiler error, hides its errors or lacks a default export.',
          )
        : null,
    ]),
    h('dl.bars', [
      row('First guide', 'first', start.guided),
      row('Final guide', 'final', end.guided),
      row('No guide, start', 'control', start.control),
      row('No guide, end', 'control', end.control),
    ]),
  ]);
}

function scoreRow(label: string, className: string, round: Round | undefined, threshold: number): Element {
  if (!round) return h('div', [h('dt', label), h('dd.missing', notMeasured('not scored'))]);
  const mark = share(threshold);
  return h('div', { class: className }, [
    h('dt', label),
    h(
      'dd.bar',
      s('svg', { ariaHidden: 'true' }, [
        s('rect.rail', { width: '100%', y: 3, height: 10, rx: 2 }),
        s('rect.fill', { width: share(round.mean), y: 3, height: 10, rx: 2 }),
        s('line.threshold', { x1: mark, x2: mark, y1: 0, y2: 16 }),
      ]),
    ),
    h('dd.mean', formatScore(round.mean)),
    h('dd.each', builderScores(round.builders)),
  ]);
}

function share(score: number): string {
  return `${Math.max(0, Math.min(100, score)).toFixed(1)}%`;
}

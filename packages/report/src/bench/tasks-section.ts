import type { BenchRun, StoredBench } from '@vibegate/results';
import type { Element } from 'hast';
import { h, type Child } from 'hastscript';
import { notMeasured, section } from '../html/parts.ts';
import { table } from '../html/table.ts';
import { count } from '../html/wording.ts';
import { describeRun } from './figures.ts';
import { runAnchor } from './runs-section.ts';

export function tasksSection({ contexts, runs }: StoredBench): Element {
  const cells = [...contexts, ...runs];
  const strategies = [...new Set(cells.map(({ strategy }) => strategy))];
  const tasks = [...new Map(cells.map((cell) => [cell.task, cell])).values()];
  const cellOf = (task: string, strategy: string): Child => {
    const isHere = (cell: { task: string; strategy: string }): boolean =>
      cell.task === task && cell.strategy === strategy;
    const links = runs.flatMap((run, index) => (isHere(run) ? runLink(run, index) : []));
    const context = contexts.find(isHere);
    return [
      h('span.strategy', strategy),
      runs.length === 0 ? null : h('div.results', links.length === 0 ? [notMeasured('not run')] : links),
      context &&
        h('p.note', `${count(context.tokens, 'token')}${context.coversFix ? '' : ', without the fix'}`),
    ];
  };
  const rows = tasks.map(({ task, signal, locality, obviousness }) => [
    [task, h('p.note', `${signal} · ${locality} ${obviousness}`)],
    ...strategies.map((strategy) => cellOf(task, strategy)),
  ]);
  const columns = ['Task', ...strategies].map((heading) => ({ heading }));
  return section(
    'tasks',
    'Task by strategy',
    h('div.card.matrix', [
      table('Task by strategy', columns, rows),
      h(
        'p.note',
        'The tokens are those shown at the first step, and “without the fix” means that they leave out a line which the reference fix changes. L1 to L3 is how many files a task takes, and O1 to O3 how far its failure points from the cause.',
      ),
    ]),
  );
}

function runLink(run: BenchRun, index: number): Element {
  const [label, tone] = describeRun(run);
  const text = tone === 'good' ? `passed in ${count(run.steps.length, 'step')}` : label;
  const ariaLabel = `${text}: ${run.task}, ${run.strategy}, run ${run.repetition}`;
  return h('a', { class: ['badge', tone], href: `#${runAnchor(index)}`, ariaLabel }, text);
}

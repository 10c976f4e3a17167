import type { BenchRow, StoredBench } from '@vibegate/results';
import type { Element } from 'hast';
import { h, type Child } from 'hastscript';
import { intervalChart, type IntervalRow } from '../html/interval-chart.ts';
import { card, disclosure, notice, notMeasured, section } from '../html/parts.ts';
import { table } from '../html/table.ts';
import { count, percent } from '../html/wording.ts';
import { known, seconds, smallDollars, wholeNumber } from './figures.ts';

const MEANS = [
  {
    heading: 'Steps',
    key: 'steps',
    format: (steps: number | null): Child => known(steps, (mean) => mean.toFixed(1)),
  },
  { heading: 'Tokens in', key: 'inputTokens', format: wholeNumber },
  { heading: 'Tokens out', key: 'outputTokens', format: wholeNumber },
  { heading: 'Cost', key: 'cost', format: smallDollars },
  { heading: 'Agent time', key: 'agentMs', format: seconds },
  { heading: 'Compiler time', key: 'compilerMs', format: seconds },
  { heading: 'Test time', key: 'testMs', format: seconds },
] as const;

export function strategiesSection({ runs }: StoredBench, rows: readonly BenchRow[]): Element {
  const strategies = rows.filter(({ group }) => group === 'all');
  const largest = Math.max(1, ...strategies.map(({ shownTokens }) => shownTokens ?? 0));
  const sizes = card(
    'Size shown at the first step',
    h('p.note', 'The median over the tasks, in estimated tokens.'),
    h(
      'div.sizes',
      intervalChart({
        rows: strategies.map(sizeRow),
        domain: [0, largest * 1.1],
        formatTick: (tick) => tick.toLocaleString('en-US'),
      }),
    ),
  );
  if (runs.length === 0) return section('strategies', 'Strategies', sizes);

  return section(
    'strategies',
    'Strategies',
    h('div.columns', [
      card(
        'Pass rate',
        h('p.note', 'With Wilson’s 95% interval, which takes repetitions as independent.'),
        intervalChart({ rows: strategies.map(rateRow), domain: [0, 1], formatTick: percent }),
      ),
      sizes,
    ]),
    card(
      'What a run takes',
      ...meansView(strategies),
      disclosure('Pass rates by signal and grade', groupsTable(strategies, rows)),
    ),
  );
}

function meansView(strategies: readonly BenchRow[]): Child[] {
  const reported = MEANS.filter(({ key }) => strategies.some((row) => row[key] !== null));
  const unknown = MEANS.filter((mean) => !reported.includes(mean)).map(({ heading }) =>
    heading.toLowerCase(),
  );
  const rows = strategies.map((row) => [
    row.strategy,
    ...reported.map(({ key, format }) => format(row[key])),
  ]);
  const columns = [{ heading: 'Strategy' }, ...reported.map(({ heading }) => ({ heading, isNumeric: true }))];
  return [
    h('p.note', 'Means for a measured run. A figure is unknown if any step did not report it.'),
    reported.length === 0 ? null : table('Means for a measured run', columns, rows),
    unknown.length === 0 ? null : notice('unknown', `Unknown for every strategy: ${unknown.join(', ')}.`),
  ];
}

function rateRow({ strategy, passRate, interval, passed, failed, errored, limited }: BenchRow): IntervalRow {
  const unmeasured = errored + limited > 0 ? [`${count(errored + limited, 'run')} not measured`] : [];
  const measured = interval ? [`${passed} of ${passed + failed} passed, interval ${range(interval)}`] : [];
  return {
    label: strategy,
    value: passRate,
    interval,
    text: passRate === null ? 'not measured' : percent(passRate),
    note: [...measured, ...unmeasured].join('; ') || undefined,
  };
}

function sizeRow({ strategy, shownTokens, coversFix, tasks }: BenchRow): IntervalRow {
  return {
    label: strategy,
    value: shownTokens,
    // Styled as a bar.
    interval: shownTokens === null ? null : [0, shownTokens],
    text: shownTokens === null ? 'not measured' : count(Math.round(shownTokens), 'token'),
    note: tasks === 0 ? undefined : `Includes the lines to fix on ${coversFix} of ${count(tasks, 'task')}`,
  };
}

function groupsTable(strategies: readonly BenchRow[], rows: readonly BenchRow[]): Element {
  const groups = [...new Set(rows.map(({ group }) => group))].filter((group) => group !== 'all');
  const cell = (group: string, strategy: string): Child => {
    const row = rows.find((each) => each.group === group && each.strategy === strategy);
    if (!row?.interval) return notMeasured();
    return [`${row.passed} of ${row.passed + row.failed} `, h('span.note', `(${range(row.interval)})`)];
  };
  return table(
    'Pass rates by signal and grade',
    [{ heading: 'Tasks' }, ...strategies.map(({ strategy }) => ({ heading: strategy, isNumeric: true }))],
    groups.map((group) => [group, ...strategies.map(({ strategy }) => cell(group, strategy))]),
  );
}

function range([low, high]: readonly [number, number]): string {
  return `${Math.round(100 * low)}–${Math.round(100 * high)}%`;
}

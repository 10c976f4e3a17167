import {
  DIMENSIONS,
  type Comparison,
  type Dimension,
  type NightSummary,
  type StoredNight,
} from '@vibegate/results';
import { spendingOf } from '@vibegate/results/internal';
import type { Element } from 'hast';
import { h, s, type Child } from 'hastscript';
import { intervalChart, type IntervalRow } from '../html/interval-chart.ts';
import { lineChart } from '../html/line-chart.ts';
import { badge, card, notMeasured, section } from '../html/parts.ts';
import { describeCost } from '../html/spending-figure.ts';
import { table } from '../html/table.ts';
import { count, signed } from '../html/wording.ts';
import type { NightView } from './night-view.ts';

const DIMENSION_NAMES: Readonly<Record<Dimension, string>> = {
  correctness: 'Correctness',
  accessibility: 'Accessibility',
  codeQuality: 'Code quality',
  efficiency: 'Efficiency',
  maintainability: 'Maintainability',
};

/** How the targets compare, and the trend on the ledger. */
export function scoresSection(view: NightView): Element {
  const { summary, record } = view;
  const comparisons = summary?.comparisons ?? [];
  const alone =
    summary === null
      ? 'Astryx’s own test keeps no trials that can be compared.'
      : 'There is no other target to compare with.';
  return section(
    'scores',
    'Scores',
    comparisons.length === 0 ? h('p.lead', alone) : null,
    summary && record.night && h('div.card.scores', scoreTable(summary, record.night)),
    h(
      'div.columns',
      comparisons.length === 0 ? null : card('Difference in overall score', differenceChart(comparisons)),
      card('Trend on the ledger', trendChart(view)),
    ),
  );
}

function scoreTable({ targets, minCoverage }: NightSummary, night: StoredNight): Element {
  const numeric = ['Trials scored', 'Cost', ...DIMENSIONS.map((name) => DIMENSION_NAMES[name])];
  const columns = [
    { heading: 'Target' },
    { heading: 'Overall' },
    ...numeric.map((heading) => ({ heading, isNumeric: true })),
  ];
  const rows = targets.map(({ name, overall, dimensions, scored, trials, coverage }): Child[] => [
    [
      name,
      ' ',
      night.targets.some((each) => each.name === name && each.subject) ? h('span.note', 'subject') : null,
    ],
    overall === null ? notMeasured('no score') : h('span.meter', h('strong', overall), bar(overall)),
    [coverage < minCoverage ? badge('too few', 'bad') : null, ` ${scored} of ${trials}`],
    describeCost(spendingOf({ trials: night.trials.filter(({ target }) => target === name) })),
    ...DIMENSIONS.map((dimension) => dimensions[dimension] ?? notMeasured('no score')),
  ]);
  return table('Scores of each target, out of 100', columns, rows);
}

function bar(score: number): Element {
  return s('svg', { ariaHidden: 'true' }, [
    s('rect.whole', { width: '100%', height: '100%', rx: 3 }),
    s('rect.filled', { width: `${score}%`, height: '100%', rx: 3 }),
  ]);
}

function differenceChart(comparisons: readonly Comparison[]): Child {
  const ends = comparisons.flatMap(({ difference, interval }) => [difference ?? 0, ...(interval ?? [])]);
  const chart = intervalChart({
    rows: comparisons.map(differenceRow),
    domain: [Math.floor(Math.min(-5, ...ends) / 5) * 5, Math.ceil(Math.max(5, ...ends) / 5) * 5],
    reference: 0,
    formatTick: (tick) => signed(tick).replace('.0', ''),
  });
  const hasInterval = comparisons.some(({ interval }) => interval !== null);
  return [
    chart,
    hasInterval ? h('p.note', 'The bar is the 95% interval, with the targets paired by prompt.') : null,
  ];
}

function differenceRow({
  target,
  baseline,
  prompts,
  difference,
  interval,
  withheld,
}: Comparison): IntervalRow {
  const row = { label: `${target} against ${baseline}`, value: difference, interval };
  if (difference === null) return { ...row, text: 'not compared', note: `Since ${withheld}.` };
  const text = signed(difference);
  if (interval === null) {
    return { ...row, text, note: `Over ${count(prompts, 'prompt')}, too few for an interval.` };
  }
  const [low, high] = interval;
  const reading = low > 0 ? `${target} is ahead` : high < 0 ? `${target} is behind` : 'No clear difference';
  return {
    ...row,
    text,
    note: `${reading}: ${signed(low)} to ${signed(high)} over ${count(prompts, 'prompt')}.`,
  };
}

function trendChart({ record }: NightView): Child {
  const { night, date: tonight } = record;
  const first = record.trend.findIndex(({ scores }) => Object.values(scores).some((score) => score !== null));
  if (first === -1) return h('p.note', 'The ledger has no score up to this night.');
  const trend = record.trend.slice(first);
  // Otherwise the last night that has a row would pass for this one.
  if (trend.at(-1)?.date !== tonight) trend.push({ date: tonight, scores: {} });
  const inLedger = new Set(
    trend.flatMap(({ scores }) => Object.keys(scores).filter((name) => scores[name] !== null)),
  );
  const names = new Set([
    ...(night?.targets ?? []).map(({ name }) => name).filter((name) => inLedger.has(name)),
    ...inLedger,
  ]);
  const series = [...names].map((name) => ({
    name,
    values: trend.map(({ scores }) => (typeof scores[name] === 'number' ? scores[name] : null)),
  }));
  const measured = series.flatMap(({ values }) => values).filter((value) => value !== null);
  const floor = Math.max(0, Math.min(80, Math.floor((Math.min(...measured) - 1) / 10) * 10));
  const steps = trend.map(({ date }) => date);
  const times = steps.map((date) => Date.parse(date));
  return lineChart({
    label: 'Overall score by night',
    stepName: 'Night',
    steps,
    positions: times.some(Number.isNaN) ? undefined : times,
    series,
    domain: [floor, 100],
  });
}

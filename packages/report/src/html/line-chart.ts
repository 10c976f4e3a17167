import { scaleLinear } from 'd3-scale';
import { line, symbol, symbolsFill } from 'd3-shape';
import type { Element } from 'hast';
import { h, s } from 'hastscript';
import { disclosure, notMeasured } from './parts.ts';
import { table } from './table.ts';

const SERIES_STYLES = 6;
const MOST_MARKED_POINTS = 21;

export interface LineChart {
  readonly label: string;
  /** What the steps along the bottom are, such as "Night". */
  readonly stepName: string;
  readonly steps: readonly string[];
  /** Where each step lies, such as its time. A line breaks where steps are missing. Left out, they are evenly spaced. */
  readonly positions?: readonly number[];
  /** A value to a step. Null breaks the line. */
  readonly series: readonly { readonly name: string; readonly values: readonly (number | null)[] }[];
  /** Left out, it fits the values. */
  readonly domain?: readonly [number, number];
}

/** Lines told apart by colour, dash and marker, with the same numbers in a table below. */
export function lineChart(chart: LineChart): Element {
  const { label, stepName, steps, series } = chart;
  const legend = series.map(({ name }, index) =>
    h('li', [
      s('svg', { class: seriesClass(index), ariaHidden: 'true', width: 28, height: 12 }, [
        s('path.series-line', { d: 'M0,6H28' }),
        marker(index, '50%', '50%'),
      ]),
      name,
    ]),
  );
  const columns = [{ heading: stepName }, ...series.map(({ name }) => ({ heading: name, isNumeric: true }))];
  const rows = steps.map((step, index) => [
    step,
    ...series.map(({ values }) => values[index] ?? notMeasured('no score')),
  ]);
  return h('div.line-chart', { class: isDense(steps) ? 'dense' : undefined }, [
    h('ul.legend', legend),
    h('div.plot', plot(chart)),
    disclosure('Show as a table', table(label, columns, rows)),
  ]);
}

// Positions are percentages, so the chart stretches while its text and markers keep their size.
function plot({ label, steps, positions = [...steps.keys()], series, domain }: LineChart): Element {
  const measured = series.flatMap(({ values }) => values).filter((value) => value !== null);
  const [low, high] = measured.length === 0 ? [0, 1] : [Math.min(...measured), Math.max(...measured)];
  const fitted = scaleLinear(low === high ? [low - 1, high + 1] : [low, high], [100, 0]).nice(4);
  const y = domain === undefined ? fitted : fitted.domain(domain);
  const along = scaleLinear([positions[0] ?? 0, positions.at(-1) ?? 0], [2, 98]);
  const x = (step: number): number => along(positions[step] ?? 0);
  const breaks = findBreaks(positions);

  const grid = y
    .ticks(4)
    .flatMap((tick) => [
      s('line.grid', { x1: 0, x2: '100%', y1: share(y(tick)), y2: share(y(tick)) }),
      s('text', { x: -8, y: share(y(tick)), dy: 4, textAnchor: 'end' }, String(tick)),
    ]);
  const stepLabels = labelledSteps(steps).map(([index, textAnchor]) =>
    s('text', { x: share(x(index)), y: '100%', dy: 20, textAnchor }, steps[index]),
  );
  const markEvery = isDense(steps) ? Math.ceil(steps.length / 6) : 1;
  const lines = series.map(({ values }, index) => {
    const stretches = joinedSteps(values, breaks);
    const path = line<number>(x, (step) => y(values[step] ?? 0)).digits(2);
    const isAlone = (step: number): boolean =>
      stretches.some((each) => each.length === 1 && each[0] === step);
    const isMarked = (step: number): boolean => (steps.length - 1 - step) % markEvery === 0 || isAlone(step);
    return s('g', { class: seriesClass(index) }, [
      s(
        'svg',
        { viewBox: '0 0 100 100', preserveAspectRatio: 'none' },
        s('path.series-line', { d: stretches.map((each) => path(each)).join('') }),
      ),
      ...values.map((value, step) =>
        value !== null && isMarked(step) ? marker(index, share(x(step)), share(y(value))) : null,
      ),
    ]);
  });
  return s('svg', { role: 'img', ariaLabel: `${label}. The table below has the numbers.` }, [
    ...grid,
    ...stepLabels,
    ...lines.toReversed(),
  ]);
}

/** The steps that come after a gap, which is a distance well over the usual one, be that a day or a week. */
function findBreaks(positions: readonly number[]): Set<number> {
  const distances = positions.slice(1).map((position, step) => position - (positions[step] ?? 0));
  const usual =
    distances.toSorted((left, right) => left - right)[Math.floor((distances.length - 1) / 2)] ?? 0;
  return new Set(distances.flatMap((distance, step) => (distance > 1.5 * usual ? step + 1 : [])));
}

function joinedSteps(values: readonly (number | null)[], breaks: ReadonlySet<number>): number[][] {
  const stretches: number[][] = [];
  for (const [step, value] of values.entries()) {
    if (value === null) continue;
    const last = stretches.at(-1);
    if (last?.at(-1) === step - 1 && !breaks.has(step)) last.push(step);
    else stretches.push([step]);
  }
  return stretches;
}

/** Dashes would pass for gaps on so many steps, so the lines are solid, and only some steps have a marker. */
function isDense(steps: readonly string[]): boolean {
  return steps.length > MOST_MARKED_POINTS;
}

function labelledSteps(steps: readonly string[]): [index: number, anchor: string][] {
  const charactersOnAPhone = 30;
  if (
    steps.length <= 1 ||
    (steps.join('  ').length <= charactersOnAPhone && steps.every(({ length }) => length <= 5))
  ) {
    return steps.map((_, index) => [index, 'middle']);
  }
  return [
    [0, 'start'],
    [steps.length - 1, 'end'],
  ];
}

function marker(index: number, x: string, y: string): Element {
  return s(
    'svg',
    { x, y },
    s('path.marker', { d: symbol(symbolsFill[index % symbolsFill.length], 56).digits(1)() }),
  );
}

function seriesClass(index: number): string {
  return `series-${index % SERIES_STYLES}`;
}

function share(value: number): string {
  return `${value.toFixed(2)}%`;
}

import { scaleLinear } from 'd3-scale';
import type { Element } from 'hast';
import { h, s } from 'hastscript';
import { notMeasured } from './parts.ts';

export interface IntervalRow {
  readonly label: string;
  /** Null where it was not measured: nothing is drawn. */
  readonly value: number | null;
  readonly interval: readonly [low: number, high: number] | null;
  /** The value in words, which is all that a screen reader gets. */
  readonly text: string;
  readonly note?: string;
}

export interface IntervalChart {
  readonly rows: readonly IntervalRow[];
  /** Left out, it fits the rows and the reference. */
  readonly domain?: readonly [number, number];
  /** Where to draw a line through every row, such as 0 for a difference. */
  readonly reference?: number;
  readonly formatTick?: (value: number) => string;
}

/** A dot and its interval to a row. Positions are percentages, so the chart stretches while its text keeps its size. */
export function intervalChart({ rows, domain, reference, formatTick = String }: IntervalChart): Element {
  const values = [reference, ...rows.flatMap(({ value, interval }) => [value, ...(interval ?? [])])].filter(
    (value) => typeof value === 'number',
  );
  const [low, high] = values.length === 0 ? [0, 1] : [Math.min(...values), Math.max(...values)];
  const fitted = scaleLinear(low === high ? [low - 1, high + 1] : [low, high], [0, 100]).nice(4);
  const scale = (domain === undefined ? fitted : fitted.domain(domain)).clamp(true);
  const at = (value: number): string => `${scale(value).toFixed(2)}%`;
  const ticks = scale.ticks(4);
  const rule = (value: number, className: string): Element =>
    s('line', { class: className, x1: at(value), x2: at(value), y1: 0, y2: '100%' });

  const track = ({ value, interval }: IntervalRow): Element =>
    s('svg.track', { ariaHidden: 'true' }, [
      ...ticks.map((tick) => rule(tick, 'grid')),
      reference === undefined ? null : rule(reference, 'reference'),
      interval && s('line.interval', { x1: at(interval[0]), x2: at(interval[1]), y1: '50%', y2: '50%' }),
      ...(interval ?? []).map((end) =>
        s('rect.cap', { x: at(end), y: '50%', width: 2, height: 12, transform: 'translate(-1 -6)' }),
      ),
      value === null ? null : s('circle.dot', { cx: at(value), cy: '50%', r: 5 }),
    ]);
  const items = rows.map((row) =>
    h('li', [
      h('p', [
        h('span.label', row.label),
        ' ',
        row.value === null ? notMeasured(row.text) : h('strong', row.text),
      ]),
      row.note === undefined ? null : h('p.note', row.note),
      row.value === null ? null : track(row),
    ]),
  );
  const labels = ticks.map((tick) =>
    s('text', { x: at(tick), y: 14, textAnchor: 'middle' }, formatTick(tick)),
  );
  const axis = rows.some(({ value }) => value !== null)
    ? s('svg.axis', { ariaHidden: 'true' }, labels)
    : null;
  return h('div.interval-chart', [h('ul', items), axis]);
}

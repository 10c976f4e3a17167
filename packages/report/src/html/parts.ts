import type { Element } from 'hast';
import { h, type Child } from 'hastscript';

/** `unknown` is for what was not measured: it is drawn hollow, so that it looks like neither a pass nor a failure. */
export type Tone = 'good' | 'bad' | 'warning' | 'info' | 'neutral' | 'unknown';

export function badge(label: string, tone: Tone = 'neutral'): Element {
  return h('span', { class: ['badge', tone] }, label);
}

/** Stands where a number would. */
export function notMeasured(label = 'not measured'): Element {
  return h('span.unmeasured', label);
}

export function section(id: string, heading: string, ...content: Child[]): Element {
  return h(
    'section.section',
    { id, ariaLabelledBy: `${id}-heading` },
    h('h2', { id: `${id}-heading` }, heading),
    ...content,
  );
}

export function card(heading: string, ...content: Child[]): Element {
  return h('div.card', h('h3', heading), ...content);
}

export function part(heading: string, ...content: Child[]): Element {
  return h('div.part', h('h4', heading), ...content);
}

export function notice(tone: Tone, ...content: Child[]): Element {
  return h('p', { class: ['notice', tone] }, ...content);
}

export function disclosure(summary: Child, ...content: Child[]): Element {
  return h('details.disclosure', h('summary', {}, summary), ...content);
}

export interface Stat {
  readonly label: string;
  readonly value: Child;
  readonly note?: Child;
}

/** A row of headline figures. */
export function stats(items: readonly Stat[]): Element {
  return h(
    'dl.stats',
    items.map(({ label, value, note }) =>
      h('div', [
        h('dt', label),
        h('dd.value', {}, value),
        note === undefined ? null : h('dd.note', {}, note),
      ]),
    ),
  );
}

/** A box that may scroll, which the keyboard must therefore be able to reach. */
export function scrollable(label: string, className: string, content: Child): Element {
  return h('div', { class: ['scroll', className], tabIndex: 0, role: 'group', ariaLabel: label }, content);
}

import type { Element } from 'hast';
import { h } from 'hastscript';
import { count } from '../../html/wording.ts';
import type { OutputEntry } from '../output/read-output.ts';

const MOST_UNFOLDED_LINES = 6;

/** With `canFold`, a tool's long answer is a closed panel. Without, it is cut short. */
export function entryViews(entries: readonly OutputEntry[], canFold: boolean): Element[] {
  return entries.map(({ at, kind, text }) => {
    const properties = { class: ['entry', `is-${kind}`], dataAt: at, dataKey: `${at} ${kind}` };
    const lines = text.split('\n');
    if (kind !== 'result' || lines.length <= MOST_UNFOLDED_LINES) return h('div', properties, text);
    const summary = `${(lines.find(Boolean) ?? '').slice(0, 60)} … ${count(lines.length, 'line')}`;
    return canFold ? h('details', properties, [h('summary', summary), text]) : h('div', properties, summary);
  });
}

import type { Element } from 'hast';
import { h, type Child } from 'hastscript';
import { scrollable } from './parts.ts';

export interface Column {
  readonly heading: string;
  readonly isNumeric?: boolean;
}

/** The first cell of each row is its heading. `label` names the table to a screen reader. */
export function table(
  label: string,
  columns: readonly Column[],
  rows: readonly (readonly Child[])[],
): Element {
  const classOf = (index: number): string | undefined => (columns[index]?.isNumeric ? 'numeric' : undefined);
  const headings = columns.map(({ heading }, index) =>
    h('th', { scope: 'col', class: classOf(index) }, heading),
  );
  const body = rows.map((cells) =>
    h(
      'tr',
      cells.map((cell, index) =>
        index === 0 ? h('th', { scope: 'row' }, cell) : h('td', { class: classOf(index) }, cell),
      ),
    ),
  );
  return scrollable(label, 'table', h('table', [h('thead', h('tr', headings)), h('tbody', body)]));
}

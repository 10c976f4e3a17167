import type { Element } from 'hast';
import { h, type Child } from 'hastscript';

/** A page that uses these parts adds this to its style. */
export const RECORD_LIST_STYLE: string = `
.records { border: 1px solid var(--border); border-radius: 0.625rem; background: var(--surface); }
.record + .record { border-top: 1px solid var(--border); }
.folding > summary { position: relative; display: flex; flex-wrap: wrap; gap: 0.125rem 0.75rem; align-items: baseline; list-style: none; font-size: 0.875rem; }
.folding > summary::-webkit-details-marker { display: none; }
.folding > summary::before { content: ""; position: absolute; margin: 0.5em 0 0 -1.125rem; width: 0.375rem; height: 0.375rem;
  border: solid var(--muted); border-width: 0 1.5px 1.5px 0; rotate: -45deg; }
.folding[open] > summary::before { rotate: 45deg; }
.record > summary { padding: 0.625rem 1.25rem 0.625rem 2.25rem; border-radius: 0.625rem; }
.record > summary:hover { background: var(--sunken); }
.record > .stack { gap: 0.625rem; padding: 0.375rem 1.25rem 1.25rem 2.25rem; scroll-margin-top: 3.5rem; }
.record .part { gap: 0.625rem; margin-top: 0.375rem; padding-top: 1rem; border-top: 1px solid var(--border); }
.terms { display: grid; gap: 0.375rem; font-size: 0.875rem; }
.terms > div { display: grid; grid-template-columns: 10rem 1fr; gap: 0 1rem; }
.terms dt { color: var(--muted); }
.terms dd { white-space: pre-line; }
@media (max-width: 36rem) {
  .terms > div { grid-template-columns: 1fr; }
  .terms dt { font-size: 0.75rem; }
  .record > .stack { padding-inline: 0.875rem; }
}
`;

export interface ListedRecord {
  readonly summary: readonly Child[];
  readonly content: readonly Child[];
  readonly isOpen?: boolean;
  /** A link to it opens the record, since it names what is inside. */
  readonly id?: string;
}

/** A row to a record, which opens to show the rest. */
export function recordList(records: readonly ListedRecord[]): Element {
  return h(
    'div.records',
    records.map(({ summary, content, isOpen = false, id }) =>
      h('details.record.folding', { open: isOpen }, [
        h('summary', {}, ...summary.flatMap((part) => [part, ' '])),
        h('div.stack', { id }, ...content),
      ]),
    ),
  );
}

/** Names beside their values. Those whose value is null are left out. */
export function terms(pairs: readonly (readonly [name: string, value: Child])[]): Element {
  return h(
    'dl.terms',
    pairs.map(([name, value]) => (value === null ? null : h('div', [h('dt', name), h('dd', {}, value)]))),
  );
}

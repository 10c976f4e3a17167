import { RECORD_LIST_STYLE } from '../html/record-list.ts';

export const BENCH_STYLE: string = `${RECORD_LIST_STYLE}
.lead { max-width: 52rem; font-size: 1.0625rem; }
.card > h3 + .note { margin-top: -0.625rem; }
.sizes .interval { stroke-width: 10; }
.sizes :is(.dot, .cap) { display: none; }
.matrix .table { max-height: none; }
.matrix :is(th, td) { white-space: nowrap; }
.matrix thead th { color: var(--text); font-size: 0.875rem; }
.matrix td .note, .matrix th .note { font-size: 0.75rem; font-weight: 400; }
.results { display: flex; flex-wrap: wrap; gap: 0.25rem; margin-bottom: 0.125rem; }
.results a { line-height: 1.375rem; text-decoration: none; }
.results a:hover { border-color: var(--tone); }
.matrix .strategy { display: none; }
.record > summary .name { flex: 1; }
.record > summary .note { min-width: 3.25rem; text-align: right; white-space: nowrap; }
@media (max-width: 40rem) {
  .matrix thead { display: none; }
  .matrix tbody tr { display: grid; grid-template-columns: 1fr 1fr; gap: 0.5rem 0.75rem; padding-block: 0.75rem; }
  .matrix tbody tr:first-child { padding-top: 0; border: 0; }
  .matrix tbody :is(th, td) { padding: 0; white-space: normal; }
  .matrix tbody th { display: flex; grid-column: 1 / -1; gap: 0.75rem; align-items: baseline; font-weight: 600; }
  .matrix .strategy { display: block; font-size: 0.8125rem; }
}
`;

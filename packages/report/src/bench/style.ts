export const BENCH_STYLE: string = `
.lead { max-width: 52rem; font-size: 1.0625rem; }
.card > h3 + .note { margin-top: -0.625rem; }
.matrix .table { max-height: none; }
.matrix :is(th, td) { white-space: nowrap; }
.matrix thead th { color: var(--text); font-size: 0.875rem; }
.matrix td .note, .matrix th .note { font-size: 0.75rem; font-weight: 400; }
.results { display: flex; flex-wrap: wrap; gap: 0.25rem; margin-bottom: 0.125rem; }
.results a { line-height: 1.375rem; text-decoration: none; }
.results a:hover { border-color: var(--tone); }
.runs { border: 1px solid var(--border); border-radius: 0.625rem; background: var(--surface); }
.run + .run, .step { border-top: 1px solid var(--border); }
.run > summary { position: relative; display: flex; gap: 0.75rem; align-items: baseline; padding: 0.5rem 1.25rem 0.5rem 2.25rem;
  border-radius: 0.625rem; list-style: none; font-size: 0.875rem; }
.run > summary::-webkit-details-marker { display: none; }
.run > summary::before { content: ""; position: absolute; top: 0.95rem; left: 1.125rem; width: 0.375rem; height: 0.375rem;
  border: solid var(--muted); border-width: 0 1.5px 1.5px 0; rotate: -45deg; }
.run[open] > summary::before { rotate: 45deg; }
.run > summary .name { flex: 1; }
.run > summary .note { min-width: 3.25rem; text-align: right; white-space: nowrap; }
.run > .stack { padding: 0.25rem 1.25rem 1.25rem 2.25rem; scroll-margin-top: 3rem; }
.step { gap: 0.625rem; padding-top: 1rem; }
.terms { display: grid; gap: 0.25rem; font-size: 0.875rem; }
.terms > div { display: grid; grid-template-columns: 9rem 1fr; gap: 0 1rem; }
.terms dt { color: var(--muted); }
.terms dd { white-space: pre-line; }
@media (max-width: 36rem) {
  .terms > div { grid-template-columns: 1fr; }
  .run > .stack { padding-inline: 0.875rem; }
}
`;

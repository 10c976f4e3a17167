import { RECORD_LIST_STYLE } from '../html/record-list.ts';

export const TUNING_STYLE: string = `${RECORD_LIST_STYLE}
.verdict { border-left: 4px solid var(--tone); }
.verdict h3 { font-size: 1.125rem; color: var(--tone); }
.steps { display: grid; gap: 0.25rem; margin-top: 0.25rem; padding-left: 1.125rem; }
.steps code, .stats .note span { display: inline-block; }
.section > p.muted { max-width: 46rem; }
.builders { font-variant-numeric: tabular-nums; }
.builder { display: inline-block; min-width: 2.75rem; color: var(--muted); font-size: 0.8125rem; white-space: nowrap; }
.builder > span { color: var(--tone); }
.card.task { display: grid; grid-template-columns: 2fr 3fr; gap: 1rem 2.5rem; align-items: start; }
.about { display: grid; gap: 0.375rem; font-size: 0.875rem; }
.about h4 { color: var(--text); font-size: 1rem; }
.about .badge { margin-left: 0.25rem; vertical-align: 0.1em; }
.bars { display: grid; grid-template-columns: auto minmax(4rem, 1fr) auto fit-content(40%); gap: 0.5rem 0.75rem; align-items: center; font-size: 0.875rem; }
.bars > div { display: contents; }
.bars dt { color: var(--muted); white-space: nowrap; }
.bars .final dt, .bars .final .mean { color: var(--text); font-weight: 600; }
.bars .missing { grid-column: 2 / -1; }
.bars svg { display: block; width: 100%; height: 16px; }
.bars .mean { min-width: 2rem; text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
.bars .each { padding-left: 0.5rem; }
.rail { fill: var(--neutral-wash); }
.fill { fill: var(--series-0); }
.first .fill { fill-opacity: 0.5; }
.control .fill { fill: var(--border-strong); fill-opacity: 0.7; }
.threshold { stroke: var(--text); stroke-width: 1.5; }
.record .scores { margin-left: auto; }
.record .scores > strong { display: inline-block; min-width: 5rem; text-align: right; }
.fault { padding-left: 1.25rem; border-top: 1px solid var(--border); font-size: 0.875rem; }
.fault > summary { padding: 0.375rem 0; }
.fault > summary code { flex: 0 1 22rem; }
.fault .cause, .fault .points { color: var(--muted); }
.fault .points { margin-left: auto; font-variant-numeric: tabular-nums; }
.sightings, .findings { display: grid; gap: 0.5rem; padding: 0; list-style: none; font-size: 0.875rem; }
.sightings { margin: 0.5rem 0 0.75rem; padding-left: 0.75rem; border-left: 2px solid var(--border); }
.edit table .badge { white-space: nowrap; }
.edit table code { overflow-wrap: anywhere; }
.edit a.note { width: fit-content; color: var(--accent); }
@media (max-width: 52rem) { .card.task { grid-template-columns: 1fr; } }
@media (max-width: 36rem) {
  .bars { grid-template-columns: auto 1fr auto; row-gap: 0; }
  .bars .each { grid-column: 2 / -1; padding: 0 0 0.5rem; }
  .bars .missing { padding-block: 0.25rem; }
  .record .scores { flex-basis: 100%; }
  .edit tr { display: grid; grid-template-columns: 1fr 4.5rem 4.5rem; padding-block: 0.375rem; }
  .edit :is(th, td) { padding: 0; }
  .edit tr > :first-child { grid-column: 1 / -1; }
  .fault > summary code { flex-basis: 100%; }
}
`;

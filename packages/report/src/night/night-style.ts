const TONIGHT = `
#tonight { margin-top: 2rem; }
.lead { margin-top: -0.875rem; color: var(--muted); }
.needs, .fold { background: var(--surface); border: 1px solid var(--border); border-radius: 0.625rem; --inset: clamp(0.875rem, 3vw, 1.25rem); }
.needs { display: grid; grid-template-columns: auto 1fr auto; padding: 0; list-style: none; }
.needs > li { display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; gap: 0.375rem 1rem; align-items: baseline; padding: 0.875rem var(--inset); }
.needs > li + li { border-top: 1px solid var(--border); }
.why { margin-top: 0.125rem; color: var(--muted); font-size: 0.875rem; }
.why a { margin-right: 0.375rem; }
.needs > li > div:nth-child(2):last-child { grid-column: 2 / -1; }
.action { align-self: center; max-width: 16rem; }
.action a { display: block; padding: 0.3125rem 0.875rem; border: 1px solid var(--border-strong); border-radius: 0.4375rem;
  color: var(--text); font-size: 0.8125rem; font-weight: 500; text-align: center; text-decoration: none; }
.action a:hover { background: var(--neutral-wash); }
.caveats { display: grid; gap: 0.25rem; padding: 0 0 0 0.875rem; border-left: 3px solid var(--warning-line); list-style: none; color: var(--muted); font-size: 0.875rem; }
.caveats strong { color: var(--text); }
@media (max-width: 40rem) {
  .needs, .needs > li { display: flex; flex-direction: column; align-items: stretch; }
  .action { align-self: start; margin-top: 0.25rem; }
  .why a { display: block; width: fit-content; padding: 0.125rem 0; }
}
`;

const SCORES = `
.scores { padding-block: 0.5rem; }
.scores tbody th .note { font-weight: 400; }
.meter { display: inline-flex; align-items: center; gap: 0.5rem; font-variant-numeric: tabular-nums; }
.meter strong { width: 2rem; }
.meter svg { width: clamp(2.5rem, 20vw - 8rem, 9rem); height: 0.375rem; }
.whole { fill: var(--neutral-wash); }
.filled { fill: var(--series-0); }

`;

const FOLDS = `
.fold > summary, .trial > summary { position: relative; display: flex; flex-wrap: wrap; align-items: center; gap: 0.25rem 0.75rem; list-style: none; }
.fold > summary::-webkit-details-marker, .trial > summary::-webkit-details-marker { display: none; }
.fold > summary { padding: 0.75rem var(--inset) 0.75rem calc(var(--inset) + 1.25rem); border-radius: 0.625rem; }
.trial > summary { padding: 0.5rem 0 0.5rem 1.25rem; font-size: 0.875rem; }
.fold > summary::before, .trial > summary::before { content: ""; position: absolute; top: 1.3rem; left: var(--inset); width: 0.35rem; height: 0.35rem;
  border: solid var(--muted); border-width: 0 1.5px 1.5px 0; rotate: -45deg; }
.trial > summary::before { top: 1rem; left: 0.125rem; }
.fold[open] > summary::before, .trial[open] > summary::before { rotate: 45deg; translate: 0.1rem -0.1rem; }
.fold h3 code { font-size: 1em; }
.aside { display: flex; flex-wrap: wrap; align-items: center; gap: 0.25rem 0.5rem; margin-left: auto; }
.fold-body { display: flex; flex-direction: column; gap: 1.5rem; }
.fold > .fold-body { scroll-margin-top: 6rem; padding: var(--inset); border-top: 1px solid var(--border); }
.trial { border-top: 1px solid var(--border); }
.trial > .fold-body { gap: 0.75rem; padding-bottom: 1rem; scroll-margin-top: 3rem; }
.trial:has(> :target) > summary { background: var(--info-wash); }
.part { display: flex; flex-direction: column; gap: 0.5rem; }
@media (max-width: 40rem) { .fold > summary > .aside { width: 100%; } }
@media print { .fold::details-content { content-visibility: visible; } .claims .panel > .scroll { max-height: none; } .enlarge { display: none; } }
`;

const FAILURES = `
.pairs { display: grid; grid-template-columns: max-content 1fr; gap: 0.375rem 1.25rem; font-size: 0.875rem; }
.pairs dt { color: var(--muted); }
.pairs .badge { margin-right: 0.25rem; }
time { display: inline-block; }
@media (min-width: 52rem) { .claims { grid-template-columns: 3fr 2fr; } }
.claims .panel > .scroll { max-height: 20rem; }
.tallies { max-width: 46rem; }
.tallies th, .tallies td { vertical-align: middle; }
.tally { display: flex; flex-wrap: wrap; align-items: center; gap: 0.25rem; }
.tally .note { margin-left: 0.25rem; }
.outcome { display: grid; place-items: center; width: 1.5rem; height: 1.5rem; border-radius: 0.375rem;
  background: var(--wash); color: var(--tone); font-weight: 700; line-height: 1; text-decoration: none; }
.outcome.unknown { border: 1px dashed var(--border-strong); }
a.outcome:hover { box-shadow: 0 0 0 1px var(--tone); }
@media (max-width: 40rem) { .tallies tr > * { padding-inline: 0 0.5rem; } .tallies tbody th { overflow-wrap: anywhere; } .tallies td { width: 5.75rem; } .tally .note { margin: 0; } }
.key { display: flex; flex-wrap: wrap; gap: 0 1rem; }
.verdict, .attempts { font-size: 0.875rem; }
.attempts { padding-left: 1.25rem; color: var(--muted); }
`;

const PROMPTS = `
.prompt > .fold-body { gap: 1rem; }
blockquote { max-width: 52rem; padding-left: 0.875rem; border-left: 3px solid var(--border); white-space: pre-line; font-size: 0.875rem; }
.trials > h4 { margin-bottom: 0.5rem; }
.enlarge { display: flex; align-items: center; gap: 0.375rem; width: fit-content; padding: 0.125rem 0; cursor: pointer; }
.enlarge input { accent-color: var(--accent); }
.gallery { display: grid; gap: 1rem 1.5rem; grid-template-columns: repeat(auto-fit, minmax(min(100%, 14rem), 1fr)); }
.shots { max-width: 44rem; }
.shots figcaption { margin-top: 0.25rem; }
.shots > div { display: grid; grid-template-columns: 16fr 5fr; gap: 0.375rem; align-items: start; }
.shots img { width: 100%; height: auto; border: 1px solid var(--border); border-radius: 0.375rem; object-fit: cover; object-position: top left; }
.desktop { aspect-ratio: 16 / 10; }
.phone { aspect-ratio: 5 / 10; grid-column: 2; }
.no-shot { display: grid; place-items: center; min-height: 5rem; padding: 0.5rem; border: 1px dashed var(--border-strong);
  border-radius: 0.375rem; color: var(--muted); font-size: 0.8125rem; text-align: center; }
.enlarge:has(:checked) + .gallery { grid-template-columns: 1fr; }
.enlarge:has(:checked) + .gallery .shots { max-width: none; }
.enlarge:has(:checked) + .gallery img { aspect-ratio: auto; }

.findings { display: grid; gap: 0.5rem; padding: 0; list-style: none; font-size: 0.875rem; }
.findings p { white-space: pre-line; }
@media (max-width: 40rem) { .enlarge:has(:checked) + .gallery .shots > div { display: flex; flex-direction: column; } }
`;

export const NIGHT_STYLE: string = [TONIGHT, SCORES, FOLDS, FAILURES, PROMPTS].join('');

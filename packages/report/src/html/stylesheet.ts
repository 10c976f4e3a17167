const LIGHT = `
  color-scheme: light;
  --page: #f7f7f8; --surface: #fff; --sunken: #f6f7f9; --border: #e1e3e8; --border-strong: #8b919e;
  --text: #17191f; --muted: #5a606d; --accent: #3b4bcc;
  --good: #146c3a; --good-wash: #e4f5ea; --bad: #b3222c; --bad-wash: #fdecec;
  --warning: #835200; --warning-wash: #fdf2d6; --info: #3b4bcc; --info-wash: #eceefd; --neutral-wash: #edeef1;
  --added: #b4e5c4; --removed: #f9c3c3; --warning-line: #dfa62e;
  --keyword: #8a2fb0; --string: #0b6259; --tag: #2149b8;
  --series-0: #4757dd; --series-1: #c2610c; --series-2: #0d8577; --series-3: #b8388b; --series-4: #646b79; --series-5: #8a7a00;
`;

const DARK = `
  color-scheme: dark;
  --page: #0e1014; --surface: #16191f; --sunken: #111318; --border: #2a2e38; --border-strong: #6f7686;
  --text: #e8eaee; --muted: #a0a7b5; --accent: #9ca8ff;
  --good: #6cd597; --good-wash: #132b1e; --bad: #ff9a9a; --bad-wash: #37191c;
  --warning: #eec263; --warning-wash: #31270f; --info: #a9b3ff; --info-wash: #1e2344; --neutral-wash: #252932;
  --added: #1f5735; --removed: #6e2a30; --warning-line: #a87d22;
  --keyword: #d7a3f5; --string: #7fd6c6; --tag: #93b8ff;
  --series-0: #8c99ff; --series-1: #f0a055; --series-2: #46c7b6; --series-3: #ee86c8; --series-4: #a0a7b5; --series-5: #d4c54e;
`;

const FRAME = `
:root {
  ${LIGHT}
  --sans: -apple-system, BlinkMacSystemFont, "Segoe UI", Inter, Roboto, "Noto Sans", Arial, sans-serif;
  --mono: ui-monospace, "SF Mono", "Cascadia Mono", "JetBrains Mono", Menlo, Consolas, "Liberation Mono", monospace;
  --gutter: max(1rem, 3%, (100% - 70rem) / 2);
}
@media screen and (prefers-color-scheme: dark) { :root { ${DARK} } }
* { box-sizing: border-box; margin: 0; min-width: 0; }
html { -webkit-text-size-adjust: 100%; scroll-padding-top: 1rem; }
body { background: var(--page); color: var(--text); font: 0.9375rem/1.5 var(--sans); overflow-wrap: anywhere; }
main { padding: 2rem var(--gutter) 4rem; }
h1 { font-size: clamp(1.375rem, 5vw, 1.875rem); line-height: 1.2; letter-spacing: -0.02em; font-weight: 650; }
h2 { font-size: 1.25rem; letter-spacing: -0.01em; font-weight: 650; }
h3 { font-size: 0.9375rem; font-weight: 600; }
h4 { font-size: 0.875rem; font-weight: 600; }
h1:has(.muted) { word-spacing: 0.15em; }
h1 .muted { display: inline-block; font-weight: 400; }
strong { font-weight: 600; }
a { color: var(--accent); text-underline-offset: 0.2em; text-decoration-thickness: 1px; }
code, pre { font-family: var(--mono); font-variant-ligatures: none; }
code { font-size: 0.9em; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
main:focus-visible { outline: none; }
.masthead { display: flex; flex-wrap: wrap; gap: 0.25rem 2rem; align-items: center; justify-content: space-between;
  padding: 0.625rem var(--gutter); background: var(--surface); border-bottom: 1px solid var(--border); }
.brand span { color: var(--muted); margin-left: 0.5rem; padding-left: 0.75rem; border-left: 1px solid var(--border); }
.masthead nav { display: flex; flex-wrap: wrap; gap: 0 1.25rem; font-size: 0.875rem; }
.masthead nav a { color: var(--muted); text-decoration: none; padding: 0.25rem 0; }
.masthead nav a:hover { color: var(--text); text-decoration: underline; }
.skip { position: absolute; top: -4rem; z-index: 1; padding: 0.5rem 0.75rem; background: var(--surface); }
.skip:focus { top: 0.25rem; }
.facts { display: flex; flex-wrap: wrap; align-items: center; gap: 0.25rem 1rem; margin-top: 0.625rem; padding: 0;
  list-style: none; color: var(--muted); font-size: 0.875rem; }
.section { margin-top: 2.5rem; }
.section, .stack { display: flex; flex-direction: column; gap: 1rem; }
.columns { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr)); }
.muted, .note { color: var(--muted); }
.note { font-size: 0.8125rem; }
.visually-hidden { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
`;

const PARTS = `
.good { --tone: var(--good); --wash: var(--good-wash); }
.bad { --tone: var(--bad); --wash: var(--bad-wash); }
.warning { --tone: var(--warning); --wash: var(--warning-wash); }
.info { --tone: var(--info); --wash: var(--info-wash); }
.neutral { --tone: var(--muted); --wash: var(--neutral-wash); }
.unknown { --tone: var(--muted); --wash: transparent; }
.badge { display: inline-block; padding: 0 0.5rem; border: 1px solid transparent; border-radius: 0.75rem;
  font: 500 0.75rem/1.25rem var(--sans); color: var(--tone); background: var(--wash); }
.notice { padding: 0.625rem 1rem; border: 1px solid transparent; border-radius: 0.5rem; background: var(--wash); font-size: 0.875rem; }
.badge.unknown, .notice.unknown { border: 1px dashed var(--border-strong); }
.unmeasured { color: var(--muted); font-style: italic; font-weight: 400; }
.card, .stats { background: var(--surface); border: 1px solid var(--border); border-radius: 0.625rem; }
.card { display: flex; flex-direction: column; gap: 0.75rem; padding: clamp(0.875rem, 3vw, 1.25rem); }
.stats { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(9.5rem, 45%), 1fr)); overflow: hidden; }
.stats > div { padding: 0.875rem clamp(0.875rem, 3vw, 1.25rem); box-shadow: 1px 0 var(--border), 0 1px var(--border); }
.stats dt { color: var(--muted); font-size: 0.8125rem; }
.stats .value { font-size: 1.625rem; line-height: 2.25rem; font-weight: 600; letter-spacing: -0.02em; }
.stats .value .unmeasured { font-size: 1rem; line-height: 1; letter-spacing: 0; }
summary { cursor: pointer; border-radius: 0.25rem; }
.disclosure > summary { position: relative; width: fit-content; padding: 0.125rem 0 0.125rem 1.25rem; list-style: none;
  color: var(--muted); font-size: 0.8125rem; }
.disclosure > summary::-webkit-details-marker { display: none; }
.disclosure > summary::before { content: ""; position: absolute; top: 0.55rem; left: 0.125rem; width: 0.35rem; height: 0.35rem;
  border: solid var(--muted); border-width: 0 1.5px 1.5px 0; rotate: -45deg; }
.disclosure[open] > summary::before { rotate: 45deg; translate: 0.1rem -0.1rem; }
.disclosure > summary:hover { color: var(--text); }
.disclosure > :not(summary) { margin-top: 0.5rem; }
.scroll { overflow: auto; position: relative; }
.scroll:focus-visible { outline-offset: -2px; }
/* The shadow at an edge shows that there is more, and is covered once that end is reached. */
.table { max-height: 36rem; background: linear-gradient(var(--surface), var(--surface)) right / 1rem 100% no-repeat local,
  linear-gradient(to left, var(--border), transparent) right / 0.75rem 100% no-repeat scroll; }
table { width: 100%; border-collapse: collapse; font-size: 0.875rem; overflow-wrap: normal; }
th, td { padding: 0.5rem 0.75rem; text-align: left; vertical-align: baseline; }
tr > :first-child { padding-left: 0; }
tr > :last-child { padding-right: 0; }
thead th { color: var(--muted); font-size: 0.75rem; font-weight: 500; white-space: nowrap; }
tbody th { font-weight: 500; }
tbody tr { border-top: 1px solid var(--border); }
.numeric { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
`;

const CODE = `
.panel { display: flex; flex-direction: column; border: 1px solid var(--border); border-radius: 0.5rem; overflow: hidden; background: var(--surface); }
.panel > figcaption { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; padding: 0.375rem 0.75rem;
  background: var(--sunken); color: var(--muted); font-size: 0.75rem; }
.panel .name { font-family: var(--mono); color: var(--text); }
.panel > .scroll { max-height: 32rem; border-top: 1px solid var(--border); }
pre { padding: 0.5rem 0; font-size: 0.78125rem; line-height: 1.25rem; tab-size: 2; }
.code { container-type: inline-size; }
.code pre { width: max-content; min-width: 100%; }
.text pre, .diff pre { white-space: pre-wrap; }
.text pre { padding-inline: 0.75rem; }
.text mark { background: var(--warning-wash); color: inherit; box-shadow: 0 1px var(--warning-line); }
.line { display: block; position: relative; padding: 0 0.75rem 0 3.25rem; color: inherit; text-decoration: none; }
.line::before { content: attr(data-line); position: absolute; left: 0; width: 2.5rem; text-align: right; color: var(--muted); }
mark.line, .annotation { background: var(--bad-wash); box-shadow: inset 3px 0 var(--bad); }
.annotation { display: block; }
.annotation span { display: block; width: 100cqw; padding: 0.125rem 0.75rem 0.375rem 3.25rem; white-space: pre-wrap;
  color: var(--bad); font: 500 0.8125rem/1.4 var(--sans); }
ins.line { background: var(--good-wash); }
del.line { background: var(--bad-wash); }
.changed { border-radius: 0.125rem; background: var(--added); }
del .changed { background: var(--removed); }
.hunk, .comment { color: var(--muted); }
.keyword { color: var(--keyword); }
.string { color: var(--string); }
.tag { color: var(--tag); }
`;

const DASHES = ['none', '7 4', '2 4', '10 3 2 3', '4 4', '14 5'];

const CHARTS = `
svg { overflow: visible; }
svg text { fill: var(--muted); font-size: 0.75rem; font-variant-numeric: tabular-nums; }
.grid { stroke: var(--border); }
.reference { stroke: var(--border-strong); stroke-width: 1.5; }
.interval { stroke: var(--series-0); stroke-width: 2; }
.cap { fill: var(--series-0); }
.dot { fill: var(--series-0); stroke: var(--surface); stroke-width: 3; paint-order: stroke; }
.interval-chart, .interval-chart li { display: flex; flex-direction: column; flex: auto; }
.interval-chart ul { flex: auto; display: grid; gap: 1rem; padding: 0; list-style: none; font-size: 0.875rem; }
.interval-chart li > p:first-child { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; }
.interval-chart svg { display: block; width: calc(100% - 2rem); height: 1.25rem; margin: 0.375rem 1rem 0; }
.interval-chart .track { flex: auto; margin-top: 0.75rem; }
.line-chart { display: flex; flex-direction: column; flex: auto; gap: 0.5rem; }
.legend { display: flex; flex-wrap: wrap; gap: 0.25rem 1rem; padding: 0; list-style: none; font-size: 0.8125rem; }
.legend li { display: flex; align-items: center; gap: 0.375rem; }
.legend svg { flex: none; }
.plot { display: flex; flex-direction: column; flex: auto; overflow: clip; max-height: 26rem; padding: 0.75rem 0.25rem 1.75rem 2rem; }
.plot > svg { flex: auto; width: 100%; height: 8.5rem; }
.series-line { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
.dense .series-line { stroke-width: 1.25; stroke-dasharray: none; }
.marker { fill: currentColor; stroke: var(--surface); stroke-width: 2; stroke-dasharray: none; paint-order: stroke; }
${DASHES.map((dash, index) => `.series-${index} { color: var(--series-${index}); stroke-dasharray: ${dash}; }`).join('\n')}
`;

const PRINT = `
@media print {
  :root { --page: #fff; --gutter: 0; print-color-adjust: exact; }
  .masthead nav, .skip { display: none; }
  .scroll, .panel > .scroll { max-height: none; overflow: visible; }
  .code pre { width: auto; white-space: pre-wrap; }
  th, td { padding-inline: 0.25rem; }
  thead th { white-space: normal; }
  h2, h3, h4, summary { break-after: avoid; }
  .stats, .line-chart, .interval-chart, tr, img { break-inside: avoid; }
}
`;

/** A string and not a file, so that it goes wherever the code is bundled. */
export const STYLESHEET: string = [FRAME, PARTS, CODE, CHARTS, PRINT].join('');

export const LIVE_STYLE: string = `
main { position: relative; }
.controls { display: flex; gap: 0.75rem; align-items: center; margin-top: 0.75rem; color: var(--muted); font-size: 0.8125rem; }
@media (min-width: 48rem) {
  h1 { padding-right: 16rem; }
  .controls { position: absolute; top: 2.125rem; right: var(--gutter); margin: 0; }
}
[data-connection] #connection::before { content: ""; display: inline-block; width: 0.5rem; height: 0.5rem; margin-right: 0.5rem;
  border-radius: 50%; background: var(--border-strong); }
[data-connection="live"] #connection::before { background: var(--good); }
[data-connection="gone"] .controls { position: sticky; top: 0.5rem; z-index: 1; margin-top: 1rem; padding: 0.625rem 1rem; border: 1px solid var(--bad);
  border-radius: 0.5rem; background: var(--bad-wash); color: var(--bad); font-size: 0.875rem; }
[data-connection="gone"] #connection::before { background: var(--bad); }
body:not([data-connection]) :is(#pause, .filter), [data-connection="gone"] #pause:not([data-paused]) { display: none; }
button, input { padding: 0.3125rem 0.75rem; border: 1px solid var(--border-strong); border-radius: 0.375rem; background: var(--surface); color: var(--text); font: inherit; }
button { flex: none; min-width: 5rem; cursor: pointer; }
button:hover { background: var(--neutral-wash); }
input::placeholder { color: var(--muted); }
#overview { margin-top: 1.5rem; }
#overview .stats { grid-template-columns: repeat(5, 1fr); white-space: nowrap; }
#damaged { margin-top: 1rem; }
#damaged ul { margin-top: 0.5rem; padding-left: 1rem; }
#connection code { display: inline-block; }
#live, #ended, #output, #screenshots { margin-top: 1.75rem; gap: 0.75rem; }
.filter { display: flex; gap: 0.75rem; align-items: center; color: var(--muted); font-size: 0.875rem; white-space: nowrap; }
.filter input { flex: 0 1 22rem; }
.empty { padding: 1.5rem 1rem; border: 1px dashed var(--border-strong); border-radius: 0.625rem; color: var(--muted); text-align: center; }
.cards, .rows, .phases { padding: 0; list-style: none; }
.cards:empty, .rows:empty { display: none; }
.cards { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fill, minmax(min(100%, 26rem), 1fr)); }
.cards .card { gap: 0.125rem; padding: 0.75rem 0 0; overflow: hidden; }
.cards .card > :not(.tail) { padding-inline: 1rem; }
.cards .card[data-stale] { border-style: dashed; }
.card[data-stale] .badge { display: none; }
.card[data-stale] .heading::after { content: "out of date"; flex: none; color: var(--muted); font-size: 0.75rem; }
.heading { display: flex; gap: 0.75rem; align-items: baseline; justify-content: space-between; }
.heading .badge, .rows .badge { flex: none; white-space: nowrap; }
.heading a, .rows a { color: var(--text); text-decoration-color: var(--border-strong); }
.heading a:hover, .rows a:hover { color: var(--accent); }
.cards .note { flex: 1; margin-bottom: 0.625rem; }
.tail, .log { font: 0.78125rem/1.25rem var(--mono); font-variant-ligatures: none; }
.tail { padding: 0.625rem 1rem; border-top: 1px solid var(--border); background: var(--sunken); }
.tail > div { display: flex; flex-direction: column; justify-content: flex-end; height: 10rem; overflow: hidden; }
.tail > div > div { flex: none; min-height: 10rem; }
.panel > .log { max-height: max(18rem, 100vh - 26rem); padding: 0.625rem 0.875rem; }
.panel > .log.growing { height: 100vh; }
.entry { min-height: 1.25rem; white-space: pre-wrap; tab-size: 2; }
.is-piece { display: inline; }
.is-tool, .is-result { position: relative; padding-left: 1rem; }
.is-tool { color: var(--accent); }
.is-tool::before { content: "›" / "Tool: "; position: absolute; left: 0; }
.is-result, .is-note { color: var(--muted); }
.is-note { font-style: italic; }
.is-error { color: var(--bad); }
.log :is(.is-message, .is-tool, .is-note, .is-error) { margin-top: 0.375rem; }
.log summary { padding-block: 0.125rem; }
.is-gap, .log[data-trimmed]::before { display: block; margin-block: 0.375rem; color: var(--muted); font-family: var(--sans); text-align: center; }
.log[data-trimmed]::before { content: "Earlier output is in the whole transcript."; }
.rows { border: 1px solid var(--border); border-radius: 0.625rem; background: var(--surface); font-size: 0.875rem; }
.rows li { display: grid; grid-template-columns: 4rem 1fr auto; gap: 0 0.75rem; align-items: baseline; padding: 0.5rem 1rem; }
.rows li + li { border-top: 1px solid var(--border); }
.rows .badge { text-align: center; }
.rows a { margin-right: 0.5rem; }
.rows .reason { color: var(--bad); font-size: 0.8125rem; }
.when { font-variant-numeric: tabular-nums; }
.when span + span { display: inline-block; min-width: 6rem; text-align: right; }
.pages { display: flex; gap: 1.5rem; font-size: 0.875rem; }
.phases { display: grid; grid-template-columns: repeat(4, 1fr); gap: 0.375rem; }
.phases li { display: grid; align-content: start; padding-top: 0.375rem; border-top: 4px solid var(--tone); font-size: 0.875rem; }
.phases .neutral { border-color: var(--border-strong); }
.phases .unknown { border-color: var(--border); color: var(--muted); }
.phases :is(.info, .bad) strong { color: var(--tone); }
.shots { display: flex; flex-wrap: wrap; gap: 1rem; align-items: start; }
.shots img { display: block; max-width: 100%; max-height: 30rem; object-fit: contain; object-position: top left; border-top: 1px solid var(--border); }
@media (max-width: 40rem) {
  .rows li { grid-template-columns: 4rem 1fr; }
  .rows .note { display: block; }
  .rows .when { display: flex; grid-column: 2; justify-content: space-between; }
  #overview .stats > div { padding: 0.5rem 0; text-align: center; }
  #overview .stats .value { justify-content: center; min-height: 1.75rem; font-size: 1.125rem; }
}
`;

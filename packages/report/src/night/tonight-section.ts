import type { Spending } from '@vibegate/results';
import { addSpending } from '@vibegate/results/internal';
import type { Element } from 'hast';
import { h, type Child } from 'hastscript';
import { link } from '../html/link.ts';
import { badge, notMeasured, section, stats, type Stat } from '../html/parts.ts';
import { describeCost, spendingFigure } from '../html/spending-figure.ts';
import { count, percent, prose } from '../html/wording.ts';
import { findCaveats } from './caveats.ts';
import { findNeeds, type Need } from './needs.ts';
import type { NightView } from './night-view.ts';
import { standingOf, STANDINGS } from './standing.ts';
import { isMasked } from './trial-status.ts';

const MOST_NAMED_FAILURES = 5;

/** What happened tonight, and what needs the maintainer. */
export function tonightSection(view: NightView): Element {
  const needs = findNeeds(view.record, view.summary);
  const caveats = findCaveats(view).map(([label, text]) =>
    h('li', h('strong', `${label}.`), ' ', prose(text)),
  );
  const isWhole =
    view.record.notMeasured.length === 0 &&
    view.summary?.notMeasured.length === 0 &&
    view.summary.coverage === 1 &&
    !view.runnerTrials.some(({ trial }) => trial.isEmpty || isMasked(trial));
  const calm = isWhole ? 'Nothing needs you' : 'Nothing that was measured needs you';
  return section(
    'tonight',
    needs.length === 0 ? calm : `${count(needs.length, 'thing needs', 'things need')} you`,
    h('p.lead', describeNight(view)),
    needs.length === 0
      ? null
      : h(
          'ul.needs',
          needs.map((need) => needView(need, view)),
        ),
    figures(view),
    caveats.length === 0 ? null : h('ul.caveats', caveats),
  );
}

function describeNight({ record: { night, failures } }: NightView): string {
  const sample = night?.sample ? ` (of ${night.sample.of})` : '';
  const work =
    night === null
      ? 'This night comes from Astryx’s own test.'
      : `${count(night.trials.length, 'trial')} of ${count(night.prompts.length, 'prompt')}${sample} on ${count(night.targets.length, 'target')}.`;
  if (failures === null) return work;
  const minor = failures.filter((failure) => !STANDINGS[standingOf(failure)].isPressing).length;
  const found = failures.length === 0 ? 'no failure' : count(failures.length, 'failure');
  return `${work} The Debugger found ${found}${minor > 0 ? `, of which ${count(minor, 'needs', 'need')} no action` : ''}.`;
}

function needView({ label, tone, title, detail, failures, action }: Need, view: NightView): Element {
  const named = failures
    .slice(0, MOST_NAMED_FAILURES)
    .map((failure) => [
      h('a', { href: `#${view.failureAnchor(failure)}` }, h('code', failure.signature)),
      ' ',
    ]);
  const rest = failures.length - named.length;
  return h('li', [
    h('div', badge(label, tone)),
    h('div', [
      h('p', h('strong', title)),
      h('p.why', [
        ...named.flat(),
        rest > 0 ? h('a', { href: '#failures' }, `and ${rest} more`) : null,
        ' ',
        h('span', prose(detail)),
      ]),
    ]),
    action && h('div.action', link(action.address, action.label)),
  ]);
}

function figures(view: NightView): Element | null {
  const { summary, record } = view;
  if (summary === null || record.night === null) {
    const spent = record.debuggerSpent;
    return spent?.trials ? stats([spendingFigure(spent, view.isReplayed, 'Debugger’s cost')]) : null;
  }
  const { trials, targets } = record.night;
  const scores = summary.targets
    .filter(({ name }) => targets.some((target) => target.name === name && target.subject))
    .map(({ name, overall }): Stat => ({
      label: `Score of ${name}`,
      value: overall ?? notMeasured('no score'),
      note: lastScore(name, view),
    }));
  const scored = summary.targets.reduce((total, target) => total + target.scored, 0);
  return stats([
    ...scores,
    {
      label: 'Coverage',
      value: percent(summary.coverage),
      note: `${scored} of ${count(trials.length, 'trial')} scored`,
    },
    renderingFigure(view),
    costFigure(summary.spent, view),
  ]);
}

function costFigure(runner: Spending, { record: { debuggerSpent, failures }, isReplayed }: NightView): Stat {
  if (debuggerSpent === undefined) return spendingFigure(runner, isReplayed, 'Runner’s cost');
  const label = failures === null ? 'Cost so far' : 'Cost';
  const figure = spendingFigure(addSpending([runner, debuggerSpent]), isReplayed, label);
  if (debuggerSpent.priced === 0) return figure;
  return { ...figure, note: `${figure.note}; ${describeCost(debuggerSpent)} of it on the gate and fixes` };
}

function lastScore(target: string, { record: { trend, date } }: NightView): Child {
  const last = trend.findLast((row) => row.date < date && typeof row.scores[target] === 'number');
  return last ? [`out of 100; was ${last.scores[target]} on `, h('time', last.date)] : 'out of 100';
}

function renderingFigure({ runnerTrials, record, summary }: NightView): Stat {
  const label = 'Pages shown';
  const opened = runnerTrials.flatMap(({ trial }) => trial.rendering ?? []);
  if (opened.length === 0) return { label, value: notMeasured(), note: 'no page was opened' };
  const found = summary?.targets.reduce((total, { renderFindings }) => total + (renderFindings ?? 0), 0) ?? 0;
  const unmeasured = runnerTrials.filter(({ trial }) => trial.isUnrendered).length;
  const browser = record.night?.browser?.replace(/\..*/, '') ?? 'a browser';
  return {
    label,
    value: `${opened.filter(({ isShown }) => isShown).length} of ${opened.length + unmeasured}`,
    note: [
      found > 0 ? `${count(found, 'finding')} in ${browser}` : `in ${browser}`,
      ...(unmeasured > 0 ? [`${unmeasured} not measured`] : []),
    ].join('; '),
  };
}

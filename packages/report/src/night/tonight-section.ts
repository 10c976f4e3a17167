import { isRenderSignature } from '@vibegate/signature';
import type { Element } from 'hast';
import { h } from 'hastscript';
import { link } from '../html/link.ts';
import { badge, notMeasured, section, stats } from '../html/parts.ts';
import { count, percent, prose } from '../html/wording.ts';
import { findCaveats } from './caveats.ts';
import { describeCost } from './cost.ts';
import { findNeeds, type Need } from './needs.ts';
import type { NightView } from './night-view.ts';
import { standingOf, STANDINGS } from './standing.ts';

const MOST_NAMED_FAILURES = 5;

type Stat = Parameters<typeof stats>[0][number];

/** What happened tonight, and what needs the maintainer. */
export function tonightSection(view: NightView): Element {
  const needs = findNeeds(view.record, view.summary);
  const caveats = findCaveats(view).map(([label, text]) =>
    h('li', h('strong', `${label}.`), ' ', prose(text)),
  );
  const isWhole =
    view.record.notMeasured.length === 0 &&
    view.summary?.notMeasured.length === 0 &&
    view.summary.coverage === 1;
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
  if (summary === null || record.night === null) return null;
  const { trials, targets } = record.night;
  const scores = summary.targets
    .filter(({ name }) => targets.some((target) => target.name === name && target.subject))
    .map(({ name, overall }): Stat => ({
      label: `Score of ${name}`,
      value: overall ?? notMeasured('no score'),
      note: lastScore(name, view),
    }));
  const scored = summary.targets.reduce((total, target) => total + target.scored, 0);
  const { priced, trials: agents } = summary.spent;
  return stats([
    ...scores,
    {
      label: 'Coverage',
      value: percent(summary.coverage),
      note: `${scored} of ${count(trials.length, 'trial')} scored`,
    },
    renderingFigure(view),
    {
      label: 'Runner’s cost',
      value: describeCost(summary.spent),
      note:
        priced === 0
          ? 'no agent gave a price'
          : `${summary.replayed ? 'when recorded, ' : ''}for ${priced} of ${count(agents, 'agent')}`,
    },
  ]);
}

function lastScore(target: string, { record: { trend, date } }: NightView): string {
  const last = trend.findLast((row) => row.date < date && typeof row.scores[target] === 'number');
  return last ? `out of 100; ${last.scores[target]} on ${last.date}` : 'out of 100';
}

function renderingFigure({ runnerTrials, record }: NightView): Stat {
  const label = 'Pages shown';
  const opened = runnerTrials.flatMap(({ trial }) => (trial.rendering ? [trial] : []));
  if (opened.length === 0) return { label, value: notMeasured(), note: 'no page was opened' };
  const shown = opened.filter(({ rendering }) => rendering?.isShown);
  const faulty = shown.filter(({ findings }) =>
    findings.some(({ signature }) => isRenderSignature(signature)),
  );
  return {
    label,
    value: `${shown.length} of ${opened.length}`,
    note:
      faulty.length > 0
        ? `${faulty.length} of them with faults`
        : `in ${record.night?.browser?.replace(/\..*/, '') ?? 'a browser'}`,
  };
}

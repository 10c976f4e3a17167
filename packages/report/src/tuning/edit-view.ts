import type { GuideEdit } from '@vibegate/results';
import type { Element } from 'hast';
import { h, type Child } from 'hastscript';
import { diffView } from '../html/diff-view.ts';
import { badge, notMeasured, type Tone } from '../html/parts.ts';
import { terms } from '../html/record-list.ts';
import { table } from '../html/table.ts';
import { prose } from '../html/wording.ts';
import { CAUSES } from './causes.ts';
import { formatScore } from './rounds.ts';

const OUTCOMES: Readonly<Record<GuideEdit['outcome'], Tone>> = {
  kept: 'good',
  reverted: 'bad',
  refused: 'warning',
  untested: 'unknown',
};

const VERDICTS = new Map<string, Tone>([
  ['resolved', 'good'],
  ['unresolved', 'bad'],
  ['regressed', 'bad'],
]);

export function editBadge({ outcome }: GuideEdit): Element {
  return badge(`edit ${outcome}`, OUTCOMES[outcome]);
}

export function editView(edit: GuideEdit, finalDiff: string): Element {
  const { outcome, cause, reason, judgement, aimedAt, gate, scores, diff } = edit;
  const list = (values: readonly number[]): Child =>
    values.length === 0 ? notMeasured('not tried') : values.map(formatScore).join(', ');
  const rows = [...new Set([...aimedAt, ...gate.map(({ signature }) => signature)])].map((signature) => {
    const result = gate.find((each) => each.signature === signature);
    return [
      h('code', signature),
      result
        ? badge(result.verdict, VERDICTS.get(result.verdict) ?? 'unknown')
        : badge('no verdict', 'unknown'),
      result?.before ?? notMeasured('not tried'),
      result?.after ?? notMeasured('not tried'),
    ];
  });
  const columns = [
    { heading: 'Aimed at' },
    { heading: 'Verdict' },
    { heading: 'Before', isNumeric: true },
    { heading: 'After', isNumeric: true },
  ];
  return h('div.stack.part.edit', [
    h('h3', 'The edit'),
    terms([
      ['Cause', CAUSES[cause]],
      ['The tuner’s reason', prose(reason)],
      [`Why it is ${outcome}`, prose(judgement)],
      ['Gate scores, before', list(scores.before)],
      ['Gate scores, after', list(scores.after)],
    ]),
    diff === ''
      ? null
      : diff === finalDiff
        ? h('a.note', { href: '#guide' }, 'See its diff, which is the whole change to the guide')
        : diffView(diff),
    rows.length === 0 ? null : table('The gate’s verdicts', columns, rows),
  ]);
}

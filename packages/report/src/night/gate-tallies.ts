import type { Element } from 'hast';
import { h } from 'hastscript';
import { notMeasured } from '../html/parts.ts';
import { table } from '../html/table.ts';
import { count, prose } from '../html/wording.ts';
import type { FailureRecord, GateTally } from '../night-record.ts';
import type { NightView } from './night-view.ts';

type GateTrial = GateTally['trials'][number];

const RESULTS: Readonly<Record<GateTrial['result'], { sign: string; tone: string; meaning: string }>> = {
  present: { sign: '×', tone: 'bad', meaning: 'made the error' },
  clean: { sign: '✓', tone: 'good', meaning: 'clean' },
  avoided: { sign: '–', tone: 'warning', meaning: 'avoided the test' },
  unmeasured: { sign: '?', tone: 'unknown', meaning: 'not measured' },
};

/** Such as "3 of 3 trials". One that could not have shown the error is counted apart, so that it does not pass for clean. */
export function describeSightings(tallies: readonly GateTally[]): string {
  const trials = tallies.flatMap((tally) => tally.trials);
  const having = (result: GateTrial['result']): number =>
    trials.filter((trial) => trial.result === result).length;
  const telling = having('present') + having('clean');
  if (telling === 0) return 'no usable trial';
  const others = trials.length - telling;
  return `${having('present')} of ${count(telling, 'trial')}${others > 0 ? ` (${others} more could not tell)` : ''}`;
}

/** The gate's trials of each prompt, before and after the fix. Each leads to its code and transcript. */
export function gateTallies({ before, after }: FailureRecord, view: NightView): Element[] {
  const sides = after.length === 0 ? [before] : [before, after];
  const headings =
    after.length === 0 ? ['Prompt', 'Before any change'] : ['Prompt', 'Before the fix', 'After the fix'];
  const prompts = [...new Set(sides.flat().map(({ prompt }) => prompt))];
  const rows = prompts.map((prompt) => [
    prompt,
    ...sides.map((side) =>
      tallyCell(
        side.filter((tally) => tally.prompt === prompt),
        view,
      ),
    ),
  ]);
  const trials = sides.flat().flatMap((tally) => tally.trials);
  const key = Object.entries(RESULTS)
    .filter(([result]) => trials.some((trial) => trial.result === result))
    .map(([, { sign, meaning }]) => h('span', `${sign} ${meaning} `));
  const notes = [
    ...new Set(
      trials.flatMap(({ result, note }) => (note === null ? [] : `${RESULTS[result].sign} ${note}`)),
    ),
  ];
  return [
    h(
      'div.tallies',
      table(
        'The gate’s trials',
        headings.map((heading) => ({ heading })),
        rows,
      ),
    ),
    h('p.note.key', key),
    ...notes.map((note) => h('p.note', prose(note))),
  ];
}

function tallyCell(tallies: readonly GateTally[], view: NightView): Element {
  const trials = tallies.flatMap((tally) => tally.trials);
  if (trials.length === 0) return notMeasured('not tried');
  const marks = trials.map(({ id, result }) => {
    const { sign, tone, meaning } = RESULTS[result];
    const anchor = view.trialAnchor(id);
    const properties = {
      class: ['outcome', tone],
      ariaLabel: `${id}: ${meaning}`,
      title: `${id}: ${meaning}`,
    };
    return anchor === undefined
      ? h('span', { ...properties, role: 'img' }, sign)
      : h('a', { ...properties, href: `#${anchor}` }, sign);
  });
  return h('span.tally', [...marks, h('span.note', `seen in ${describeSightings(tallies)}`)]);
}

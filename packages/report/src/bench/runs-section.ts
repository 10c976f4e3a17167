import type { BenchRun, BenchStep, StoredBench } from '@vibegate/results';
import type { Element } from 'hast';
import { h, type Child } from 'hastscript';
import { textView } from '../html/code-view.ts';
import { diffView } from '../html/diff-view.ts';
import { badge, disclosure, notice, notMeasured, section } from '../html/parts.ts';
import { recordList, terms } from '../html/record-list.ts';
import { shorten } from '../html/shorten.ts';
import { count } from '../html/wording.ts';
import { describeRun, seconds, smallDollars, wholeNumber } from './figures.ts';

const BEHAVIOUR: Readonly<Record<BenchRun['verification']['behaviour'], string>> = {
  kept: 'passed',
  broken: 'failed',
  unverified: 'there is none, so the behaviour is unverified',
  'not-run': 'not run, since the repair had failed already',
};

const ALL_TRANSCRIPTS_CHARACTERS = 5_000_000;

export function runsSection({ runs }: StoredBench): Element {
  const hasRepetitions = runs.some(({ repetition }) => repetition > 1);
  const steps = runs.reduce((sum, run) => sum + run.steps.length, 1);
  const maxLength = Math.max(1000, Math.min(40_000, Math.floor(ALL_TRANSCRIPTS_CHARACTERS / steps)));
  const records = runs.map((run, index) => ({
    id: runAnchor(index),
    summary: [
      h('span.name', [
        h('strong', run.task),
        ` ${run.strategy}${hasRepetitions ? `, run ${run.repetition}` : ''}`,
      ]),
      badge(...describeRun(run)),
      h('span.note', count(run.steps.length, 'step')),
    ],
    content: [
      verificationView(run),
      ...run.steps.map((step, position) => stepView(step, position, maxLength)),
      run.steps.length > 1 && run.diff !== ''
        ? h('div.part', disclosure('The whole repair', diffView(run.diff)))
        : null,
    ],
  }));
  return section('runs', 'Each run', recordList(records));
}

export function runAnchor(index: number): string {
  return `run-${index + 1}`;
}

function verificationView({ outcome, reason, verification, compilerMs, testMs }: BenchRun): Element {
  const { failures, cheats, behaviour, verdict } = verification;
  return terms([
    [outcome === 'completed' ? 'Why it failed' : 'Why it stopped', reason && shorten(reason, 2000)],
    ['The gate’s verdict', verdict],
    ['Failures left', failures.length === 0 ? null : failures.flatMap((each) => [h('code', each), '\n'])],
    ...cheats.map(({ kind, file, line, evidence }): [string, Child] => [
      'Cheat',
      [`${kind}, at ${file}:${line}: `, h('code', evidence)],
    ]),
    ['Hidden test', BEHAVIOUR[behaviour]],
    ['Time to verify', h(null, seconds(compilerMs), ' in the compiler, ', seconds(testMs), ' in tests')],
  ]);
}

function stepView(step: BenchStep, position: number, maxLength: number): Element {
  const { anchor, shown, outcome, reason, diff, refused, transcript, model } = step;
  return h('div.stack.part', [
    h('h3', `Step ${position + 1}`),
    terms([
      [
        'Aimed at',
        [h('code', `${anchor.file}:${anchor.line}`), ` ${anchor.code}: ${shorten(anchor.message, 2000)}`],
      ],
      [`Shown ${count(shown.length, 'file')}`, shorten(shown.join(', '), 600)],
      ['Usage', usageView(step)],
      ['Run', [h('code', step.run), model === null ? '' : `, by ${model}`]],
    ]),
    outcome === 'completed'
      ? null
      : notice('unknown', `The agent ended ${outcome}: ${reason ?? 'no reason was given'}`),
    ...refused.map((change) =>
      notice('warning', `Its change to ${change.path} was left out: ${change.reason}`),
    ),
    diff === '' ? h('p.note', 'It changed nothing.') : diffView(diff),
    transcript === ''
      ? null
      : disclosure('Transcript', textView(transcript, { label: 'Transcript', maxLength })),
  ]);
}

function usageView({ usage, agentMs }: BenchStep): Child {
  if (usage === null && agentMs === null) return notMeasured('tokens, cost and time are unknown');
  return h(
    null,
    'tokens in ',
    wholeNumber(usage?.inputTokens),
    ', out ',
    wholeNumber(usage?.outputTokens),
    ' · cost ',
    smallDollars(usage?.cost),
    ' · time ',
    seconds(agentMs),
  );
}

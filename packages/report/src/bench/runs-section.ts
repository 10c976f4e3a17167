import type { BenchRun, BenchStep, StoredBench } from '@vibegate/results';
import type { Element } from 'hast';
import { h, type Child } from 'hastscript';
import { textView } from '../html/code-view.ts';
import { diffView } from '../html/diff-view.ts';
import { badge, disclosure, notice, section } from '../html/parts.ts';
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
  const views = runs.map((run, index) =>
    h('details.run', [
      h('summary', [
        h('span.name', [
          h('strong', run.task),
          ` ${run.strategy}${hasRepetitions ? `, run ${run.repetition}` : ''}`,
        ]),
        ' ',
        badge(...describeRun(run)),
        ' ',
        h('span.note', count(run.steps.length, 'step')),
      ]),
      // A browser opens a closed panel to reach a link's target inside it.
      h('div.stack', { id: runAnchor(index) }, [
        verificationView(run),
        ...run.steps.map((step, position) => stepView(step, position, maxLength)),
        run.steps.length > 1 && run.diff !== '' ? disclosure('The whole repair', diffView(run.diff)) : null,
      ]),
    ]),
  );
  return section('runs', 'Each run', h('div.runs', views));
}

export function runAnchor(index: number): string {
  return `run-${index + 1}`;
}

function verificationView(run: BenchRun): Element {
  const { reason, verification, compilerMs, testMs } = run;
  const { failures, cheats, behaviour, verdict } = verification;
  return h('dl.terms', [
    reason === null
      ? null
      : term(run.outcome === 'completed' ? 'Why it failed' : 'Why it stopped', shorten(reason, 2000)),
    term('The gate’s verdict', verdict),
    failures.length === 0
      ? null
      : term(
          'Failures left',
          failures.flatMap((each) => [h('code', each), ' ']),
        ),
    ...cheats.map(({ kind, file, line, evidence }) =>
      term('Cheat', [`${kind}, at ${file}:${line}: `, h('code', evidence)]),
    ),
    term('Hidden test', BEHAVIOUR[behaviour]),
    term('Time', h(null, 'compiler ', seconds(compilerMs), ', tests ', seconds(testMs))),
  ]);
}

function stepView(step: BenchStep, position: number, maxLength: number): Element {
  const { anchor, shown, outcome, reason, usage, agentMs, diff, refused, transcript, model } = step;
  return h('div.stack.step', [
    h('h3', `Step ${position + 1}`),
    h('dl.terms', [
      term('Aimed at', [
        h('code', `${anchor.file}:${anchor.line}`),
        ` ${anchor.code}: ${shorten(anchor.message, 2000)}`,
      ]),
      term(`Shown ${count(shown.length, 'file')}`, shorten(shown.join(', '), 600)),
      term(
        'Tokens',
        usage
          ? h(null, wholeNumber(usage.inputTokens), ' in, ', wholeNumber(usage.outputTokens), ' out')
          : wholeNumber(null),
      ),
      term('Cost and time', h(null, smallDollars(usage?.cost), ', ', seconds(agentMs))),
      term('Run', [h('code', step.run), model === null ? '' : `, by ${model}`]),
    ]),
    outcome === 'completed'
      ? null
      : notice('unknown', `The agent ended ${outcome}: ${reason ?? 'no reason was given'}`),
    ...refused.map((change) =>
      notice('warning', `Its change to ${change.path} was left out: ${change.reason}`),
    ),
    diff === '' ? h('p.muted', 'It changed nothing.') : diffView(diff),
    transcript === ''
      ? null
      : disclosure('Transcript', textView(transcript, { label: 'Transcript', maxLength })),
  ]);
}

function term(name: string, value: Child): Element {
  return h('div', [h('dt', name), h('dd', {}, value)]);
}

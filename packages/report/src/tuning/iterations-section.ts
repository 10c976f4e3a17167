import type { BuilderScore, Diagnosis, Iteration, Tuning } from '@vibegate/results';
import type { Element } from 'hast';
import { h, type Child } from 'hastscript';
import { lineChart } from '../html/line-chart.ts';
import { card, disclosure, notice, notMeasured, section } from '../html/parts.ts';
import { recordList, type ListedRecord } from '../html/record-list.ts';
import { shorten } from '../html/shorten.ts';
import { table } from '../html/table.ts';
import { count, prose } from '../html/wording.ts';
import { CAUSES } from './causes.ts';
import { editBadge, editView } from './edit-view.ts';
import { builderScores, formatScore } from './rounds.ts';

export function iterationsSection({ iterations, diff }: Tuning): Element {
  if (iterations.length === 0) {
    return section('iterations', 'Iterations', notice('unknown', 'No iteration was finished.'));
  }
  return section(
    'iterations',
    'Iterations',
    trend(iterations),
    recordList(iterations.map((round) => iterationRecord(round, iterations, diff))),
  );
}

function trend(iterations: readonly Iteration[]): Element | null {
  const last = Math.max(...iterations.map(({ iteration }) => iteration));
  if (last < 2) return null;
  const steps = Array.from({ length: last }, (_, index) => index + 1);
  const series = [...new Set(iterations.map(({ task }) => task))].map((name) => ({
    name,
    values: steps.map(
      (step) => iterations.find((each) => each.task === name && each.iteration === step)?.mean ?? null,
    ),
  }));
  const label = 'Mean score by iteration';
  return card(
    label,
    lineChart({ label, stepName: 'Iteration', steps: steps.map(String), series, domain: [0, 100] }),
  );
}

function iterationRecord(round: Iteration, all: readonly Iteration[], finalDiff: string): ListedRecord {
  const { task, iteration, mean, builders, diagnoses, edit, replaced } = round;
  const isLastWord = !round.passed && all.findLast((each) => each.task === task) === round;
  return {
    isOpen: edit?.outcome === 'kept' || isLastWord,
    summary: [
      h('span.name', [h('strong', task), ` iteration ${iteration}`]),
      edit && editBadge(edit),
      h('span.scores', [builderScores(builders), h('strong', `mean ${formatScore(mean)}`)]),
    ],
    content: [
      h('h3', 'Diagnosis'),
      diagnoses.length === 0 ? h('p.note', 'No fault was diagnosed.') : causesView(diagnoses),
      disclosure('Each builder', buildersTable(builders)),
      replaced > 0
        ? h('p.note', `${count(replaced, 'more builder')} crashed or hit a limit, and got no score.`)
        : null,
      edit && editView(edit, finalDiff),
    ],
  };
}

/** The costliest first, with the many sightings of one fault under one heading. */
function causesView(diagnoses: readonly Diagnosis[]): Element {
  const groups = new Map<string, Diagnosis[]>();
  for (const diagnosis of diagnoses) {
    const key = `${diagnosis.signature} ${diagnosis.cause}`;
    groups.set(key, [...(groups.get(key) ?? []), diagnosis]);
  }
  const faults = [...groups.values()].toSorted((a, b) => pointsOf(b) - pointsOf(a));
  return h('div.faults', faults.map(faultView));
}

function faultView(sightings: readonly Diagnosis[]): Element | null {
  const [first] = sightings;
  if (!first) return null;
  const points = pointsOf(sightings);
  const rows = sightings.map(({ builder, file, line, evidence, message, because }) =>
    h('li', [
      h('p.note', [`Builder ${builder}`, file && `${file}:${line}`].filter(Boolean).join(' · ')),
      evidence === '' ? null : h('code', shorten(evidence, 400)),
      message === first.message && because === first.because
        ? null
        : h('p.note', prose(`${message} ${because}`)),
    ]),
  );
  return h('details.fault.folding', [
    h('summary', [
      h('code', first.signature),
      ' ',
      h('span.cause', CAUSES[first.cause]),
      ' ',
      h('span.points', `seen ${sightings.length}×${points === 0 ? '' : `, ${count(points, 'point')}`}`),
    ]),
    h('p', prose(`${first.message} ${first.because}`)),
    h('ul.sightings', rows),
  ]);
}

function buildersTable(builders: readonly BuilderScore[]): Element {
  const columns = ['Builder', 'Score', 'Run', 'Look-ups', 'Other faults'].map((heading) => ({ heading }));
  return table(
    'Builders',
    columns,
    builders.map((builder, index) => [
      String(index + 1),
      builderScores([builder]),
      h('code', builder.run),
      lookups(builder),
      [builder.zeroed, ...builder.errors.map(({ signature }) => signature), ...builder.masked]
        .filter(Boolean)
        .join('; ') || 'none',
    ]),
  );
}

function lookups({ lookups: all }: BuilderScore): Child {
  if (all === null) return notMeasured('no docs command');
  return all.length === 0 ? 'none' : all.map((each) => each || '(no arguments)').join('; ');
}

function pointsOf(diagnoses: readonly Diagnosis[]): number {
  return diagnoses.reduce((sum, { points }) => sum + points, 0);
}

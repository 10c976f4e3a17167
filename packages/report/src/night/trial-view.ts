import type { StoredTrial } from '@vibegate/results';
import type { Element } from 'hast';
import { h } from 'hastscript';
import { codeView, textView } from '../html/code-view.ts';
import { badge, notice } from '../html/parts.ts';
import { shorten } from '../html/shorten.ts';
import { count, dollars } from '../html/wording.ts';
import type { TrialRecord } from '../night-record.ts';
import type { NightView } from './night-view.ts';
import { trialScreenshots } from './trial-screenshots.ts';
import { trialStatus } from './trial-status.ts';

const MOST_FINDINGS = 20;
const MOST_FILES = 6;

export function trialName({ phase, attempt, persona, repetition }: StoredTrial): string {
  const side = phase === 'reproduce' ? 'before' : phase === 'validate' ? `after fix ${attempt}` : null;
  return [side, persona === 'naive' ? null : persona, `trial ${repetition}`].filter(Boolean).join(', ');
}

/** One row, which opens on the trial's findings, code and transcript. */
export function trialView(record: TrialRecord, view: NightView, { hasScreenshots = false } = {}): Element {
  const { trial, transcript } = record;
  const { label, tone } = trialStatus(trial);
  // Without its correctness and accessibility, a mean would flatter the page.
  const scores = trial.isUnrendered ? [] : Object.values(trial.scores ?? {});
  const score =
    scores.length === 0
      ? 'no score'
      : `score ${Math.round(scores.reduce((sum, each) => sum + each) / scores.length)}`;
  const cost = trial.usage?.cost ?? null;
  const facts = [
    trial.id,
    trial.model,
    cost === null ? 'cost not reported' : dollars(cost),
    describeRendering(trial),
  ];
  return h('details.trial', [
    h('summary', [
      h('strong', trial.target),
      h('span.note', trialName(trial)),
      h('span.aside', h('span.note', score), badge(label, tone)),
    ]),
    // A link to what is inside a closed `details` opens it.
    h('div.fold-body', { id: view.trialAnchor(trial.id) }, [
      h('p.note', facts.filter(Boolean).join(' · ')),
      trial.reason === null ? null : notice('neutral', shorten(trial.reason, 2000)),
      findingList(trial),
      hasScreenshots && trial.rendering ? trialScreenshots(record, null, view) : null,
      h('div.columns', [
        h('div.part', fileViews(record, view)),
        h(
          'div.part',
          transcript?.trim()
            ? textView(transcript, { label: 'Transcript', maxLength: view.allowance.transcriptCharacters })
            : notice(
                'unknown',
                transcript === null ? 'Its transcript was not kept.' : 'Its transcript is empty.',
              ),
        ),
      ]),
    ]),
  ]);
}

function describeRendering({ rendering, isUnrendered }: StoredTrial): string {
  if (isUnrendered) return 'not measured in the browser';
  if (rendering === undefined) return 'not opened in a browser';
  if (!rendering.isShown) return 'not shown, so axe and the probe did not run';
  const passed = rendering.passedSteps.length;
  return passed === 0 ? 'shown in a browser' : `shown in a browser, ${count(passed, 'probe step')} passed`;
}

function findingList({ findings, masks = [] }: StoredTrial): Element | null {
  const entries = [
    ...findings.map(({ signature, file, line, message }) => ({ name: signature, file, line, text: message })),
    ...masks.map(({ kind, file, line, evidence }) => ({
      name: kind,
      file,
      line,
      text: `Hidden from the compiler: ${evidence}`,
    })),
  ];
  if (entries.length === 0) return null;
  const items = entries
    .slice(0, MOST_FINDINGS)
    .map(({ name, file, line, text }) =>
      h('li', [
        h('code', shorten(name, 300)),
        ' ',
        h('span.note', line >= 1 ? `${file}:${line}` : file),
        h('p.note', shorten(text, 600)),
      ]),
    );
  const rest = entries.length - items.length;
  return h('ul.findings', [...items, rest > 0 ? h('li.note', `${rest} more are left out.`) : null]);
}

function fileViews({ trial, files }: TrialRecord, { allowance }: NightView): Element[] {
  const firstFinding = (file: string): StoredTrial['findings'][number] | undefined =>
    trial.findings.find((finding) => finding.file === file && finding.line >= 1);
  const all = Object.entries(files).toSorted(
    ([left], [right]) => Number(!firstFinding(left)) - Number(!firstFinding(right)),
  );
  if (all.length === 0) {
    return [notice('unknown', trial.isEmpty ? 'The agent wrote no file.' : 'Its code was not kept.')];
  }
  const shown = all.slice(0, MOST_FILES);
  const views = shown.map(([file, source]) => {
    const finding = firstFinding(file);
    const maxLines = Math.ceil(allowance.codeLines / shown.length);
    return codeView(source, {
      file,
      maxLines,
      ...(finding && { mark: { line: finding.line, note: shorten(finding.signature, 300) } }),
    });
  });
  const rest = all.length - shown.length;
  return rest > 0
    ? [...views, h('p.note', `${count(rest, 'more file is', 'more files are')} left out.`)]
    : views;
}

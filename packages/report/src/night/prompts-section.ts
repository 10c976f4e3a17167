import type { Element } from 'hast';
import { h } from 'hastscript';
import { badge, disclosure, notice, section } from '../html/parts.ts';
import { shorten } from '../html/shorten.ts';
import { count } from '../html/wording.ts';
import type { TrialRecord } from '../night-record.ts';
import type { NightView } from './night-view.ts';
import { trialScreenshots } from './trial-screenshots.ts';
import { trialStatus } from './trial-status.ts';
import { trialName, trialView } from './trial-view.ts';

const MOST_OPEN_PROMPTS = 5;

/** For each prompt, the targets' screenshots side by side, then each trial's code and transcript. */
export function promptsSection(view: NightView): Element {
  const planned = view.record.night?.prompts ?? [];
  const tried = [...view.runnerTrials, ...view.gateTrials].map(({ trial }) => trial.prompt);
  const ids = [...new Set([...planned.map(({ id }) => id), ...tried])];
  if (ids.length === 0) {
    return section('prompts', 'Prompts', notice('unknown', 'No trial of this night was kept.'));
  }
  return section(
    'prompts',
    'Prompts',
    ids.map((id) => promptView(id, ids.length <= MOST_OPEN_PROMPTS, view)),
  );
}

function promptView(id: string, isOpen: boolean, view: NightView): Element {
  const { night } = view.record;
  const prompt = night?.prompts.find((each) => each.id === id);
  const isOwn = ({ trial }: TrialRecord): boolean => trial.prompt === id;
  const names = new Set([
    ...(night?.targets ?? []).map(({ name }) => name),
    ...view.runnerTrials.map(({ trial }) => trial.target),
  ]);
  const targets = [...names].map((name) => ({
    name,
    trials: view.runnerTrials.filter((each) => isOwn(each) && each.trial.target === name),
  }));
  const runnerTrials = targets.flatMap(({ trials }) => trials);
  const isListed = ({ trial }: TrialRecord): boolean => view.trialAnchor(trial.id) !== undefined;
  const listed = runnerTrials.filter(isListed);
  const unlisted = runnerTrials.length - listed.length;
  const gateTrials = view.gateTrials.filter(isOwn);
  const phases = ['reproduce', 'validate'];
  gateTrials.sort(
    ({ trial: a }, { trial: b }) =>
      phases.indexOf(a.phase) - phases.indexOf(b.phase) ||
      a.attempt - b.attempt ||
      a.repetition - b.repetition,
  );

  const columns = targets.map(({ name, trials }) =>
    h('div.part', [
      h('h4', name),
      ...(trials.length === 0 ? [notice('unknown', 'Not tried.')] : []),
      ...trials
        .filter(isListed)
        .map((each) => trialScreenshots(each, trials.length > 1 ? trialName(each.trial) : null, view)),
    ]),
  );
  const hasPictures = listed.some(({ screenshots }) =>
    Object.values(screenshots).some((path) => view.pictures.has(path)),
  );
  const isRendered = runnerTrials.some(({ trial }) => trial.rendering !== undefined);
  return h('details.fold.prompt', { open: isOpen }, [
    h('summary', [
      h('h3', id),
      prompt && h('span.note', prompt.category),
      h('span.aside', targets.map(targetBadge)),
    ]),
    h('div.fold-body', [
      prompt && h('blockquote', shorten(prompt.prompt, 6000)),
      isRendered ? h('div.part', hasPictures ? enlargeSwitch(id) : null, h('div.gallery', columns)) : null,
      runnerTrials.length === 0
        ? null
        : h(
            'div.trials',
            h('h4', 'Code and transcripts'),
            listed.map((each) => trialView(each, view)),
            unlisted === 0
              ? null
              : h('p.note', `${count(unlisted, 'trial is', 'trials are')} left out of this page.`),
          ),
      gateTrials.length === 0
        ? null
        : disclosure(
            `The gate’s ${count(gateTrials.length, 'trial')}`,
            h(
              'div.trials',
              gateTrials.map((each) => trialView(each, view, { hasScreenshots: true })),
            ),
          ),
    ]),
  ]);
}

/** The stylesheet reads the box, so it works with no script. */
function enlargeSwitch(prompt: string): Element {
  return h('label.enlarge.note', [
    h('input', { type: 'checkbox' }),
    'Enlarge the screenshots',
    h('span.visually-hidden', ` of ${prompt}`),
  ]);
}

function targetBadge({ name, trials }: { name: string; trials: readonly TrialRecord[] }): Element {
  const statuses = trials.map(({ trial }) => trialStatus(trial));
  const worst =
    ['bad', 'warning', 'unknown'].flatMap((tone) => statuses.filter((status) => status.tone === tone))[0] ??
    statuses[0];
  if (worst === undefined) return badge(`${name}: not tried`, 'unknown');
  if (statuses.length === 1) return badge(`${name}: ${worst.label}`, worst.tone);
  const alike = statuses.filter(({ kind }) => kind === worst.kind).length;
  return badge(`${name}: ${alike} of ${statuses.length} ${worst.kind}`, worst.tone);
}

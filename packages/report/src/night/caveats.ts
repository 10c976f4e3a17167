import { count } from '../html/wording.ts';
import type { NightView } from './night-view.ts';
import { isMasked } from './trial-status.ts';

/** What limits the trust that the night's numbers deserve, each as a label and a sentence. */
export function findCaveats({
  record,
  summary,
  runnerTrials,
  gateTrials,
  isReplayed,
}: NightView): [label: string, text: string][] {
  const { night, isPreview, notMeasured } = record;
  const completed = runnerTrials.filter(({ trial }) => trial.outcome === 'completed');
  const isMeantForBrowser = (name: string): boolean =>
    night?.browser !== undefined &&
    !night.targets.some((target) => target.name === name && target.isRendered === false);
  const unopened = completed.filter(
    ({ trial }) =>
      isMeantForBrowser(trial.target) && !trial.isEmpty && !trial.rendering && !trial.isUnrendered,
  ).length;
  const renderingGaps = summary?.notMeasured ?? [];
  const unscored = runnerTrials.filter(
    ({ trial }) => trial.outcome !== 'completed' && !trial.isUnrendered,
  ).length;
  const lostToGate = gateTrials.filter(({ trial }) => trial.outcome !== 'completed').length;
  const unconfined =
    (summary?.unconfinedTrials ?? 0) +
    gateTrials.filter(({ trial }) => trial.outcome === 'completed' && !trial.replayed && !trial.sandboxed)
      .length;
  const models = summary?.models ?? [];
  const empty = completed.filter(({ trial }) => trial.isEmpty).length;
  const masked = completed.filter(({ trial }) => isMasked(trial)).length;

  const caveats: [applies: boolean, label: string, text: string][] = [
    [isReplayed, 'Replayed', 'The agents’ work was played back from recordings.'],
    [isPreview, 'Preview', 'The writes to the forge were only printed, so no link leads to them.'],
    [
      unconfined > 0,
      'Not confined',
      `The system did not enforce the agent’s isolation in ${count(unconfined, 'trial')}.`,
    ],
    [
      night?.browser === undefined,
      'Not rendered',
      'No page was opened in a browser, so runtime errors, axe’s rules and probes were not measured.',
    ],
    [unopened > 0, 'Not rendered', `The browser gave no result for ${count(unopened, 'trial')}.`],
    [
      unscored > 0,
      'Not scored',
      `${count(unscored, 'trial')} crashed or hit a limit, and no score includes such a trial.`,
    ],
    [
      lostToGate > 0,
      'Not measured',
      `${lostToGate} of the gate’s ${count(gateTrials.length, 'trial')} gave no result.`,
    ],
    [
      empty > 0,
      'Empty',
      `The agent wrote nothing in ${count(empty, 'trial')}, so there was no code to check.`,
    ],
    [masked > 0, 'Partly unchecked', `The agent hid code from the compiler in ${count(masked, 'trial')}.`],
    [models.length > 1, 'Mixed models', `The scores come from ${models.join(' and ')}.`],
  ];
  return [
    ...caveats.flatMap(([applies, label, text]): [string, string][] => (applies ? [[label, text]] : [])),
    ...(night?.unfair ?? []).map(({ target, problem }): [string, string] => [
      'Not compared',
      `${target} was at a disadvantage: ${problem}`,
    ]),
    ...(night?.browser === undefined ? [] : renderingGaps).map((text): [string, string] => [
      'Not rendered',
      text,
    ]),
    ...notMeasured
      .filter((text) => !renderingGaps.includes(text))
      .map((text): [string, string] => ['Not known', text]),
  ];
}

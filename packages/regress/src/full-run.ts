import { findDifferences, type Findings } from './findings.ts';
import { isFailure } from './reports/reported-test.ts';
import { runConfirmed, type ConfirmedRuns } from './running/run-confirmed.ts';
import { combineRuns, findRun, type Run } from './running/run-part.ts';
import type { RegressSettings } from './settings.ts';
import { withTestOutput } from './snapshot.ts';
import { readState, writeState, type Snapshot, type State } from './state.ts';

/** What a full run is held against: the pass cache, or before the first sweep a baseline of the whole suite. */
export async function readReference(settings: RegressSettings): Promise<State | undefined> {
  const cache = await readState(settings, 'pass-cache');
  if (cache) return cache;
  const baseline = await readState(settings, 'baseline');
  const whole = baseline && findRun(baseline.runs, 'all');
  return whole && { ...baseline, runs: [whole] };
}

export async function runEverything(
  settings: RegressSettings,
  reference: State | undefined,
): Promise<ConfirmedRuns & { readonly findings: Findings }> {
  const parts = settings.separate ? (['all', 'separate'] as const) : (['all'] as const);
  const { runs, flaky } = await runConfirmed(settings, parts, reference?.runs ?? []);
  const findings = findDifferences(combineRuns(reference?.runs ?? runs), combineRuns(runs));
  return { runs, flaky, findings };
}

/** A reason is kept for as long as its test fails. */
export async function refreshPassCache(
  settings: RegressSettings,
  runs: readonly Run[],
  files: Snapshot,
  reasons: State['reasons'] = new Map(),
): Promise<State> {
  const statuses = combineRuns(runs);
  const state = {
    runs,
    files: await withTestOutput(settings, files),
    reasons: new Map([...reasons].filter(([id]) => isFailure(statuses.get(id)))),
  };
  await writeState(settings, 'pass-cache', state);
  return state;
}

import { findDifferences, type Findings } from './findings.ts';
import { isFailure } from './reports/reported-test.ts';
import { bucketOf, labelId, type Part } from './running/parts.ts';
import { runConfirmed, type ConfirmedRuns } from './running/run-confirmed.ts';
import { combineRuns, findRun, type Run } from './running/run-part.ts';
import type { RegressSettings } from './settings.ts';
import { withTestOutput } from './snapshot.ts';
import { readState, removeState, writeState, type Snapshot, type State } from './state.ts';
import { withNewerPasses } from './unswept.ts';

export interface Reference extends State {
  /** Kept apart, because a bucket's ids and tests need not be those of the whole suite. */
  readonly buckets: readonly Run[];
}

export interface FullRun extends ConfirmedRuns {
  readonly findings: Findings;
  /** The suites that had no earlier run. */
  readonly uncompared: readonly Part[];
}

/** What a full run is held against: the pass cache, and every baseline recorded since it was refreshed. */
export async function readReference(settings: RegressSettings): Promise<Reference | undefined> {
  const cache = await readState(settings, 'pass-cache');
  const unswept = await readState(settings, 'unswept');
  const state = cache ?? unswept;
  if (!state) return undefined;
  const [cached, recorded] = [cache?.runs ?? [], unswept?.runs ?? []];
  const [older, newer] = [findRun(cached, 'all'), findRun(recorded, 'all')];
  const whole = older && newer ? withNewerPasses(older, newer) : (older ?? newer);
  return {
    ...state,
    runs: [...(whole ? [whole] : []), ...cached.filter(({ part }) => part !== 'all')],
    buckets: recorded.filter(({ part }) => part !== 'all'),
  };
}

export async function runEverything(
  settings: RegressSettings,
  reference: Reference | undefined,
): Promise<FullRun> {
  const parts = settings.separate ? (['all', 'separate'] as const) : (['all'] as const);
  const { runs: earlierRuns = [], buckets = [] } = reference ?? {};
  const { runs, flaky } = await runConfirmed(settings, parts, earlierRuns);
  const mapped = buckets.map(({ part }) => part).filter((part) => settings.buckets?.[bucketOf(part) ?? '']);
  const reruns = await runConfirmed(settings, mapped, buckets);

  let findings = findDifferences(combineRuns(earlierRuns.length > 0 ? earlierRuns : runs), combineRuns(runs));
  for (const { part, statuses } of buckets) {
    // A bucket that has left the settings can only be looked for in the whole suite.
    const now = findRun(reruns.runs, part) ?? findRun(runs, 'all');
    findings = withBucket(findings, part, findDifferences(statuses, now?.statuses ?? new Map()));
  }
  const uncompared = parts.filter((part) => !findRun(earlierRuns, part));
  return { runs, flaky: [...flaky, ...reruns.flaky], findings, uncompared };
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
  await removeState(settings, 'unswept');
  return state;
}

/** Adds what went wrong in a bucket, unless the whole suite has already shown it. */
function withBucket(whole: Findings, part: Part, bucket: Findings): Findings {
  const unseen = (list: 'regressed' | 'ambiguous' | 'newFailures'): string[] => {
    const seen = new Set(whole[list]);
    return bucket[list].filter((id) => !seen.has(id)).map((id) => labelId(part, id));
  };
  const regressed = new Set(unseen('regressed'));
  const changes = bucket.changes.map((change) => ({ ...change, id: labelId(part, change.id) }));
  return {
    ...whole,
    regressed: [...whole.regressed, ...regressed],
    ambiguous: [...whole.ambiguous, ...unseen('ambiguous')],
    newFailures: [...whole.newFailures, ...unseen('newFailures').filter((id) => regressed.has(id))],
    changes: [...whole.changes, ...changes.filter(({ id }) => regressed.has(id))],
  };
}

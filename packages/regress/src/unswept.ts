import { idsWith } from './findings.ts';
import { nameOf, type Statuses } from './reports/identify.ts';
import { isFailure } from './reports/reported-test.ts';
import { findRun, type Run } from './running/run-part.ts';
import { countPasses, groupByName } from './twins.ts';

/** Adds a new baseline to those since the last sweep, so that recording another loses no pass. */
export function addBaseline(unswept: readonly Run[], baseline: readonly Run[]): Run[] {
  const whole = findRun(baseline, 'all');
  const wholePasses = new Set(whole ? idsWith(whole.statuses, 'passed').map(nameOf) : []);
  // A bucket that the whole suite speaks for would only cost the next sweep a run.
  const needed = baseline.filter(
    (run) =>
      run === whole || !whole || idsWith(run.statuses, 'passed').some((id) => !wholePasses.has(nameOf(id))),
  );
  return [
    ...unswept.filter(({ part }) => !findRun(needed, part)),
    ...needed.map((run) => {
      const earlier = findRun(unswept, run.part);
      return earlier?.command === run.command ? withNewerPasses(earlier, run) : run;
    }),
  ];
}

/** The standard that both runs set: what passed in either must pass, and a mended file or hook must stay so. */
export function withNewerPasses(older: Run, newer: Run): Run {
  return {
    ...newer,
    statuses: mergeStatuses(older.statuses, newer.statuses),
    testFiles: [...new Set([...older.testFiles, ...newer.testFiles])],
  };
}

function mergeStatuses(older: Statuses, newer: Statuses): Statuses {
  const [olderGroups, newerGroups] = [groupByName(older), groupByName(newer)];
  const merged = new Map(
    [...older].filter(([id, status]) => status !== 'errored' || isFailure(newer.get(id))),
  );
  for (const [id, status] of newer) {
    const [earlier = [], now = []] = [olderGroups.get(nameOf(id)), newerGroups.get(nameOf(id))];
    // Ids do not match across a group that changed size, so it is taken whole if more of it passes.
    const isTaken =
      earlier.length === now.length ? status === 'passed' : countPasses(now) > countPasses(earlier);
    if (isTaken) merged.set(id, status);
  }
  for (const id of older.keys()) {
    const [earlier = [], now = []] = [olderGroups.get(nameOf(id)), newerGroups.get(nameOf(id))];
    if (!newer.has(id) && countPasses(now) > countPasses(earlier)) merged.delete(id);
  }
  return merged;
}

import { hasRun } from './findings.ts';
import { pairMoved, pairRenamed, type TestPair } from './pair-tests.ts';
import { outermostName, type Statuses } from './reports/identify.ts';

/** `before + added + movedIn - removed - excluded - movedOut = after`, counting the tests that ran. */
export interface Account {
  readonly before: number;
  readonly after: number;
  /** New, or no longer skipped. */
  readonly added: readonly string[];
  readonly removed: readonly string[];
  readonly renamed: readonly TestPair[];
  /** Now skipped, or no longer run although its file has not changed. */
  readonly excluded: readonly string[];
  /** From the other suite. */
  readonly movedIn: readonly TestPair[];
  readonly movedOut: readonly TestPair[];
}

export interface Sides {
  readonly before: Statuses;
  readonly after: Statuses;
}

/** Explains the change in one suite's total. `other` is the suite that its tests may have moved to or from. */
export function accountFor(suite: Sides, other: Sides, unchangedFiles: ReadonlySet<string>): Account {
  const movedOut = pairMoved(stoppedRunning(suite), startedRunning(other));
  const movedIn = pairMoved(stoppedRunning(other), startedRunning(suite));
  const gone = except(stoppedRunning(suite), movedOut, 'from');
  const came = except(startedRunning(suite), movedIn, 'to');

  const isExcluded = (id: string): boolean => suite.after.has(id) || unchangedFiles.has(outermostName(id));
  const vanished = gone.filter((id) => !isExcluded(id));
  const renamed = pairRenamed(
    vanished,
    came.filter((id) => !suite.before.has(id)),
  );
  return {
    before: [...suite.before.values()].filter(hasRun).length,
    after: [...suite.after.values()].filter(hasRun).length,
    added: except(came, renamed, 'to'),
    removed: except(vanished, renamed, 'from'),
    renamed,
    excluded: gone.filter(isExcluded),
    movedIn,
    movedOut,
  };
}

function stoppedRunning({ before, after }: Sides): string[] {
  return [...before.keys()].filter((id) => hasRun(before.get(id)) && !hasRun(after.get(id))).toSorted();
}

function startedRunning({ before, after }: Sides): string[] {
  return stoppedRunning({ before: after, after: before });
}

function except(ids: readonly string[], pairs: readonly TestPair[], side: keyof TestPair): string[] {
  const paired = new Set(pairs.map((pair) => pair[side]));
  return ids.filter((id) => !paired.has(id));
}

import { comparePassSets, type PassSetComparison, type TestStatus } from '@vibegate/validation-gate';
import { withNewParents } from './new-parents.ts';
import { nameOf, type Statuses } from './reports/identify.ts';
import { findAmbiguous } from './twins.ts';

export type Totals = Readonly<Record<TestStatus, number>>;

/** What every comparison of two runs gives. */
export interface Findings extends PassSetComparison {
  /** Files and hooks that fail on both sides. The tests behind them may have run on neither. */
  readonly stillErrored: readonly string[];
  /** Names shared by tests that can no longer be told apart, so that one of them may have regressed. */
  readonly ambiguous: readonly string[];
  readonly totals: { readonly before: Totals; readonly after: Totals };
}

export function findDifferences(before: Statuses, after: Statuses): Findings {
  const matched = withNewParents(before, after);
  const comparison = comparePassSets(before, matched);
  const isResized = comparison.added.length + comparison.removed.length > 0;
  const ambiguous = new Set(isResized ? findAmbiguous(before, matched) : []);
  const isCertain = (id: string): boolean => !ambiguous.has(nameOf(id));
  return {
    ...comparison,
    regressed: comparison.regressed.filter((id) => isCertain(id) || after.get(id) === 'errored'),
    fixed: comparison.fixed.filter(isCertain),
    ambiguous: [...ambiguous],
    stillErrored: idsWith(after, 'errored').filter((id) => before.get(id) === 'errored'),
    totals: { before: countStatuses(before), after: countStatuses(after) },
  };
}

/** Undefined where nothing stands in the way of a pass. */
export function adverseVerdict({ regressed, ambiguous }: Findings): 'regressed' | 'inconclusive' | undefined {
  if (regressed.length > 0) return 'regressed';
  return ambiguous.length > 0 ? 'inconclusive' : undefined;
}

function countStatuses(statuses: Statuses): Totals {
  const totals = { passed: 0, failed: 0, skipped: 0, errored: 0 };
  for (const status of statuses.values()) totals[status] += 1;
  return totals;
}

export function idsWith(statuses: Statuses, status: TestStatus): string[] {
  return [...statuses.keys()].filter((id) => statuses.get(id) === status).toSorted();
}

export function hasRun(status: TestStatus | undefined): boolean {
  return status === 'passed' || status === 'failed';
}

/** Against a run in which no test ran, any later run would look clean. */
export function assertTestsRan(statuses: Statuses, source: string): void {
  if ([...statuses.values()].some(hasRun)) return;
  const [errored] = idsWith(statuses, 'errored');
  const cause = errored === undefined ? 'all were skipped' : `${errored} failed outside any test`;
  throw new Error(
    `No test ran in ${source} (${cause}), so there is nothing to compare with. Mend that first.`,
  );
}

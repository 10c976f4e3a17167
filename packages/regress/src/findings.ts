import { comparePassSets, type PassSetComparison, type TestStatus } from '@vibegate/validation-gate';
import type { Statuses } from './reports/identify.ts';

export type Totals = Readonly<Record<TestStatus, number>>;

/** What every comparison of two runs gives. */
export interface Findings extends PassSetComparison {
  /** Files and hooks that fail on both sides. The tests behind them may have run on neither. */
  readonly stillErrored: readonly string[];
  readonly totals: { readonly before: Totals; readonly after: Totals };
}

export function findDifferences(before: Statuses, after: Statuses): Findings {
  return {
    ...comparePassSets(before, after),
    stillErrored: idsWith(after, 'errored').filter((id) => before.get(id) === 'errored'),
    totals: { before: countStatuses(before), after: countStatuses(after) },
  };
}

export function countStatuses(statuses: Statuses): Totals {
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

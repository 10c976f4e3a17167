import type { TestStatus } from '@vibegate/validation-gate';
import { nameOf, type Statuses } from './reports/identify.ts';

/** The statuses of the tests that share each name. */
export function groupByName(statuses: Statuses): Map<string, TestStatus[]> {
  const groups = new Map<string, TestStatus[]>();
  for (const [id, status] of statuses) {
    const name = nameOf(id);
    if (!groups.get(name)?.push(status)) groups.set(name, [status]);
  }
  return groups;
}

/**
 * The names under which a test may or may not have regressed. Order tells tests of one name apart only while there
 * are as many of them. After that, only fewer passes prove a break, and only all passing rules one out.
 */
export function findAmbiguous(before: Statuses, after: Statuses): string[] {
  return findReshuffled(before, after)
    .filter(({ earlier, now }) => countPasses(earlier) > 0 && countPasses(now) >= countPasses(earlier))
    .map(({ name }) => name)
    .toSorted();
}

/** Groups that changed size so that any one of their tests may now be failing, skipped or gone. */
export function findReshuffled(
  before: Statuses,
  after: Statuses,
): { name: string; earlier: TestStatus[]; now: TestStatus[] }[] {
  const groups = groupByName(after);
  return [...groupByName(before)].flatMap(([name, earlier]) => {
    const now = groups.get(name) ?? [];
    const isUnclear =
      now.length > earlier.length ? countPasses(now) < now.length : now.length < earlier.length;
    return isUnclear ? [{ name, earlier, now }] : [];
  });
}

export function countPasses(statuses: readonly TestStatus[]): number {
  return statuses.filter((status) => status === 'passed').length;
}

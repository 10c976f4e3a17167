import type { TestStatus } from '@vibegate/validation-gate';
import { ID_SEPARATOR, type Statuses } from './reports/identify.ts';
import { isFailure } from './reports/reported-test.ts';

/** Reports list only the innermost tests, so one that gained subtests is put back with the result of theirs. */
export function withNewParents(before: Statuses, after: Statuses): Statuses {
  const gone = new Set([...before.keys()].filter((id) => !after.has(id) && before.get(id) !== 'errored'));
  if (gone.size === 0) return after;
  // A block that already had this name is not the test that went.
  for (const id of before.keys()) for (const parent of parentsOf(id)) gone.delete(parent);

  const statuses = new Map(after);
  for (const [id, status] of after) {
    for (const parent of parentsOf(id).filter((candidate) => gone.has(candidate))) {
      statuses.set(parent, sumUp(statuses.get(parent), status));
    }
  }
  return statuses;
}

function parentsOf(id: string): string[] {
  const parents: string[] = [];
  for (let end = id.indexOf(ID_SEPARATOR); end >= 0; end = id.indexOf(ID_SEPARATOR, end + 1)) {
    parents.push(id.slice(0, end));
  }
  return parents;
}

function sumUp(soFar: TestStatus | undefined, next: TestStatus): TestStatus {
  if (isFailure(soFar) || isFailure(next)) return 'failed';
  return soFar === 'passed' ? soFar : next;
}

/** `errored` is a failure outside any test, such as a file that did not load or a hook that threw. */
export type TestStatus = 'passed' | 'failed' | 'skipped' | 'errored';

export interface TestChange {
  readonly id: string;
  readonly before: TestStatus | 'absent';
  readonly after: TestStatus | 'absent';
}

/** Lists of test ids, in sorted order. A test can be in several: one that passed and is gone is also `removed`. */
export interface PassSetComparison {
  /** Passed before and does not now, or is a new failure outside any test. */
  readonly regressed: readonly string[];
  /** Failed before and passes now. */
  readonly fixed: readonly string[];
  readonly added: readonly string[];
  readonly removed: readonly string[];
  /** Fails now and did not before, whether it passed, was skipped or did not exist. */
  readonly newFailures: readonly string[];
  readonly changes: readonly TestChange[];
}

/** Compares two runs test by test, so that no number of repairs can hide a break. */
export function comparePassSets(
  before: ReadonlyMap<string, TestStatus>,
  after: ReadonlyMap<string, TestStatus>,
): PassSetComparison {
  const changes = [...new Set([...before.keys(), ...after.keys()])]
    .filter((id) => before.get(id) !== after.get(id))
    .toSorted()
    .map((id): TestChange => ({ id, before: before.get(id) ?? 'absent', after: after.get(id) ?? 'absent' }));
  const idsWhere = (holds: (change: TestChange) => boolean): string[] =>
    changes.filter(holds).map(({ id }) => id);

  return {
    regressed: idsWhere(isRegression),
    fixed: idsWhere((change) => isFailure(change.before) && change.after === 'passed'),
    added: idsWhere((change) => change.before === 'absent'),
    removed: idsWhere((change) => change.after === 'absent'),
    newFailures: idsWhere((change) => !isFailure(change.before) && isFailure(change.after)),
    changes,
  };
}

function isRegression({ before, after }: TestChange): boolean {
  // Reports mention a hook or a file only once it fails, so there is no earlier pass to look for.
  return before === 'passed' || (after === 'errored' && !isFailure(before));
}

function isFailure(status: TestStatus | 'absent'): boolean {
  return status === 'failed' || status === 'errored';
}

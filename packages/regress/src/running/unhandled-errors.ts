import { unplacedFailure, type ReportedTest } from '../reports/reported-test.ts';

const DESCRIPTION = 'an unhandled error';
const VITEST_COUNT = /^Vitest caught (\d{1,4}) unhandled errors? during the test run/gm;

/** Vitest leaves these out of its reports, and once a test fails the exit status cannot show them either. */
export function findUnhandledErrors(output: string): ReportedTest[] {
  return [...output.matchAll(VITEST_COUNT)].flatMap(([, count]) =>
    Array.from({ length: Number(count) }, () => unplacedFailure(DESCRIPTION)),
  );
}

export function isUnhandledError(id: string): boolean {
  return id.startsWith(`(${DESCRIPTION})`);
}

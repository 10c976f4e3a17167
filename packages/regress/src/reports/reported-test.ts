import type { TestStatus } from '@vibegate/validation-gate';

/** A test as its report gives it. */
export interface ReportedTest {
  /** Absolute or relative, where the report names one. */
  readonly file: string | undefined;
  /** Its suites from the outside in, then its own title. Empty for an entry about a whole file. */
  readonly names: readonly string[];
  readonly status: TestStatus;
}

/** A fault in a report. The message continues a sentence that starts with the report's name. */
export class ReportError extends Error {}

export const NESTING_LIMIT = 100;
/** Of a report's lines, elements, or objects and lists. A test takes from one to about six. */
export const MOST_ITEMS = 1_000_000;
export const MOST_TESTS = 250_000;

const SCRIPT_EXTENSION = /\.[cm]?[jt]sx?$/;
const TEST_FILE_NAME = /(?:^|[./_-])(?:tests?|spec)[./_-]/;
const ABSOLUTE_PATH = /^(?:\/|[a-z]:[\\/]|file:\/\/)/i;
// What Mocha and jest-junit call the entries that they make up for a failure outside any test.
const MADE_UP_TITLE =
  /"(?:before|after) (?:all|each)" hook|^Test execution failure:|^Test suite failed to run/;

/** TAP and JUnit have no fixed place for a file, so Vitest and node:test give it as the outermost name. */
export function fromNames(names: readonly string[], status: TestStatus, knownFile?: string): ReportedTest {
  const [outermost = '', ...rest] = names;
  const startsWithFile = isScriptPath(outermost) && (knownFile?.endsWith(outermost) ?? true);
  const ownNames = startsWithFile ? rest : names;
  const title = ownNames.at(-1);
  const isOutsideTests = status === 'failed' && (title === undefined || MADE_UP_TITLE.test(title));
  return {
    file: knownFile ?? (startsWithFile ? outermost : undefined),
    names: ownNames,
    status: isOutsideTests ? 'errored' : status,
  };
}

/** An entry for a failure that the report does not place. The brackets keep it apart from the tests. */
export function unplacedFailure(description: string): ReportedTest {
  return { file: undefined, names: [`(${description})`], status: 'errored' };
}

/** Whether a failure's title is one that a runner or `unplacedFailure` made up, and so names no block. */
export function isMadeUp(title: string): boolean {
  return MADE_UP_TITLE.test(title) || /^\(.*\)$/.test(title);
}

export function isAbsolutePath(path: string): boolean {
  return ABSOLUTE_PATH.test(path);
}

export function isFailure(status: TestStatus | undefined): boolean {
  return status === 'failed' || status === 'errored';
}

/** A title such as "loads index.js" is no path, so a relative one must be named like a test file. */
function isScriptPath(name: string): boolean {
  return SCRIPT_EXTENSION.test(name) && (isAbsolutePath(name) || TEST_FILE_NAME.test(name));
}

export function assertTestsFit(count: number): void {
  if (count > MOST_TESTS) throw new ReportError(`has more than ${MOST_TESTS} tests. Split the suite.`);
}

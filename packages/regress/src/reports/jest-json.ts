import type { TestStatus } from '@vibegate/validation-gate';
import { z } from 'zod';
import { assertJsonFits } from './json-limits.ts';
import { isFailure, ReportError, unplacedFailure, type ReportedTest } from './reported-test.ts';

const testSchema = z.object({
  ancestorTitles: z.array(z.string()).default([]),
  title: z.string(),
  status: z.enum(['passed', 'failed', 'skipped', 'pending', 'todo', 'disabled']),
});
const fileSchema = z.object({
  name: z.string(),
  status: z.string().optional(),
  message: z.string().nullish(),
  assertionResults: z.array(testSchema),
});
const reportSchema = z.object({
  success: z.boolean().optional(),
  wasInterrupted: z.boolean().optional(),
  numTotalTests: z.number().optional(),
  numTotalTestSuites: z.number().optional(),
  numFailedTestSuites: z.number().optional(),
  testResults: z.array(fileSchema),
});
// One fault may be in every test, and listing them all would take gigabytes.
// Zod marks this option as internal: without it the result is the same, and only costs more.
const FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** Reads what `jest --json` writes, which Vitest's JSON reporter follows. */
export function parseJestJson(text: string): ReportedTest[] {
  const report = checkShape(parseJson(text));
  const { success, wasInterrupted, numTotalTests = 0, testResults } = report;
  if (wasInterrupted) throw new ReportError('is from a run that was interrupted. Run the tests again.');

  const isVitest = wasInterrupted === undefined;
  const tests = testResults.flatMap((file) => testsOfFile(file, isVitest));
  if (tests.length < numTotalTests) {
    throw new ReportError(`counts ${numTotalTests} tests but lists ${tests.length}. Run the tests again.`);
  }
  if (success === false && tests.length > 0 && !tests.some(({ status }) => isFailure(status))) {
    tests.push(unplacedFailure('the run as a whole'));
  }
  if (isVitest && hasUnlistedFailedBlock(report)) tests.push(unplacedFailure('a hook in a describe block'));
  return tests;
}

function testsOfFile(
  { name: file, status, message, assertionResults }: z.infer<typeof fileSchema>,
  isVitest: boolean,
): ReportedTest[] {
  const tests = assertionResults.map((test) => ({
    file,
    names: [...test.ancestorTitles, test.title],
    status: toStatus(test.status),
  }));
  const isUnexplained = status === 'failed' && !tests.some((test) => test.status === 'failed');
  // Vitest's message is the file's own error. Jest's also repeats those of its tests.
  const hasOwnError =
    message?.includes('Test suite failed to run') || (isVitest && status === 'failed' && message);
  const failedByItself = isUnexplained || hasOwnError;
  return failedByItself ? [...tests, { file, names: [], status: 'errored' }] : tests;
}

/** Vitest counts files and blocks as suites. In a file that has a failing test, only that count shows a block's hook. */
function hasUnlistedFailedBlock(report: z.infer<typeof reportSchema>): boolean {
  const { numTotalTestSuites = Infinity, numFailedTestSuites = 0, testResults } = report;
  if (numFailedTestSuites === 0) return false;
  // Blocks can share a name, so the failures that are already explained can only be bounded, from two sides.
  let [sound, aroundFailures] = [0, 0];
  for (const { status, assertionResults } of testResults) {
    if (status !== 'failed') {
      sound += 1 + countBlocks(assertionResults);
      continue;
    }
    const failed = assertionResults.filter((test) => test.status === 'failed');
    // With no failing test, the file is listed as failing by itself, and any of its blocks may be why.
    const suspects = failed.length > 0 ? failed : assertionResults;
    sound += countBlocks(assertionResults) - countBlocks(suspects);
    aroundFailures += suspects.reduce((sum, test) => sum + test.ancestorTitles.length, 1);
  }
  return numFailedTestSuites > Math.min(aroundFailures, numTotalTestSuites - sound);
}

function countBlocks(tests: readonly z.infer<typeof testSchema>[]): number {
  const blocks = new Set<string>();
  for (const { ancestorTitles } of tests) {
    let path = '';
    for (const title of ancestorTitles) blocks.add((path += `\0${title}`));
  }
  return blocks.size;
}

function toStatus(status: z.infer<typeof testSchema>['status']): TestStatus {
  return status === 'passed' || status === 'failed' ? status : 'skipped';
}

function parseJson(text: string): unknown {
  assertJsonFits(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ReportError(
      `is not valid JSON (${(error as Error).message}). It may be cut short, mixed with other output, or have a comment or a trailing comma: have the runner write it to a file.`,
    );
  }
}

function checkShape(value: unknown): z.infer<typeof reportSchema> {
  const { data, error } = reportSchema.safeParse(value, FIRST_FAULT);
  if (data) return data;
  const [fault] = error.issues;
  throw new ReportError(
    `is JSON, but not as Vitest or Jest write it (at ${fault?.path.join('.')}: ${fault?.message}). With another runner, use its JUnit or TAP reporter.`,
  );
}

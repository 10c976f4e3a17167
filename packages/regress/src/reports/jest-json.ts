import type { TestStatus } from '@vibegate/validation-gate';
import { z } from 'zod';
import { isFailure, ReportError, type ReportedTest } from './reported-test.ts';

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
  testResults: z.array(fileSchema),
});

/** Reads what `jest --json` writes, which Vitest's JSON reporter follows. */
export function parseJestJson(text: string): ReportedTest[] {
  const { success, wasInterrupted, numTotalTests = 0, testResults } = checkShape(parseJson(text));
  if (wasInterrupted) throw new ReportError('is from a run that was interrupted. Run the tests again.');

  const tests = testResults.flatMap(testsOfFile);
  if (tests.length < numTotalTests) {
    throw new ReportError(`counts ${numTotalTests} tests but lists ${tests.length}. Run the tests again.`);
  }
  if (success === false && tests.length > 0 && !tests.some(({ status }) => isFailure(status))) {
    tests.push({ file: undefined, names: ['(the run as a whole)'], status: 'errored' });
  }
  return tests;
}

function testsOfFile({
  name: file,
  status,
  message,
  assertionResults,
}: z.infer<typeof fileSchema>): ReportedTest[] {
  const tests = assertionResults.map((test) => ({
    file,
    names: [...test.ancestorTitles, test.title],
    status: toStatus(test.status),
  }));
  const isUnexplained = status === 'failed' && !tests.some((test) => test.status === 'failed');
  const failedByItself = isUnexplained || message?.includes('Test suite failed to run');
  return failedByItself ? [...tests, { file, names: [], status: 'errored' }] : tests;
}

function toStatus(status: z.infer<typeof testSchema>['status']): TestStatus {
  return status === 'passed' || status === 'failed' ? status : 'skipped';
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ReportError(
      `is not valid JSON (${(error as Error).message}). It may be cut short, or mixed with other output: have the runner write it to a file.`,
    );
  }
}

function checkShape(value: unknown): z.infer<typeof reportSchema> {
  const { data, error } = reportSchema.safeParse(value);
  if (data) return data;
  const [fault] = error.issues;
  throw new ReportError(
    `is JSON, but not as Vitest or Jest write it (at ${fault?.path.join('.')}: ${fault?.message}). With another runner, use its JUnit or TAP reporter.`,
  );
}

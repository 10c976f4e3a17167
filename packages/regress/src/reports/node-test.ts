import { isAbsolutePath, unplacedFailure, type ReportedTest } from './reported-test.ts';

const LAST_SUMMARY_LINE = /^duration_ms [\d.]+$/;
const LATE_ERROR =
  /^(?:Error|Warning): (?:Test "(.*?)" (?:at .*? )?|.*?)generated asynchronous activity after the test ended/;

/** Amends the tests with what node:test says only in its comments, which are the same in TAP and JUnit. */
export function withNodeComments(
  tests: readonly ReportedTest[],
  comments: readonly string[],
): ReportedTest[] {
  const isNode = comments.some((comment) => LAST_SUMMARY_LINE.test(comment));
  const lateErrors = comments.flatMap((comment): ReportedTest[] => {
    const match = LATE_ERROR.exec(comment);
    if (!match) return [];
    return [unplacedFailure(`an error after ${match[1] === undefined ? 'a test' : `"${match[1]}"`} ended`)];
  });
  return [
    ...tests.map((test): ReportedTest =>
      isNode && isEmptyFile(test) ? { ...test, status: 'skipped' } : test,
    ),
    ...lateErrors,
  ];
}

/** The failures in the summary, which counts a test that has subtests but not a `describe` block. */
export function countedFailures(comments: readonly string[]): number {
  const countOf = (word: string): number =>
    Number(comments.findLast((comment) => comment.startsWith(`${word} `))?.slice(word.length)) || 0;
  return comments.some((comment) => LAST_SUMMARY_LINE.test(comment))
    ? countOf('fail') + countOf('cancelled')
    : 0;
}

/** node:test lists a file with no tests as a pass. A title such as "reads a.test.js" is a real test. */
function isEmptyFile({ file, names, status }: ReportedTest): boolean {
  return (
    status === 'passed' &&
    names.length === 0 &&
    file !== undefined &&
    (isAbsolutePath(file) || !file.includes(' '))
  );
}

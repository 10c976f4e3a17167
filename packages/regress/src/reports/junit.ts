import type { TestStatus } from '@vibegate/validation-gate';
import { SaxesParser } from 'saxes';
import { countedFailures, withNodeComments } from './node-test.ts';
import {
  assertTestsFit,
  fromNames,
  isFailure,
  MOST_ITEMS,
  NESTING_LIMIT,
  ReportError,
  unplacedFailure,
  type ReportedTest,
} from './reported-test.ts';

type Attributes = Partial<
  Record<
    'name' | 'classname' | 'file' | 'status' | 'result' | 'type' | 'message' | 'failures' | 'errors',
    string
  >
>;

interface Element {
  readonly name: string;
  readonly attributes: Attributes;
  readonly children: Element[];
}

// Runners copy colour codes from failure messages into the report, although XML forbids them.
const FORBIDDEN_CHARACTERS =
  /[^\P{Cc}\t\n\r]|&#(?:x0*1[\da-f]|x0*[0-8bcef]|0*(?:[0-8]|1[124-9]|2\d|3[01]));/giu;
/** Names that a runner gives every suite or class, which say nothing about a test. */
const FILLER_NAMES = new Set(['', 'pytest', 'Mocha Tests', 'Root Suite']);
const NODE_CLASS_NAME = 'test';
const STATUS_ATTRIBUTES = new Map<string | undefined, TestStatus>([
  ...['fail', 'failed', 'failure', 'error'].map((word) => [word, 'failed'] as const),
  ...['notrun', 'skipped', 'disabled', 'suppressed'].map((word) => [word, 'skipped'] as const),
]);

export function parseJunit(text: string): ReportedTest[] {
  const { root, comments } = parseXml(text.replaceAll(FORBIDDEN_CHARACTERS, ''));
  if (!isSuite(root)) {
    throw new ReportError(
      `is XML that starts with <${root.name}>, where JUnit has <testsuites> or <testsuite>. Use the runner's JUnit reporter.`,
    );
  }
  // node:test writes a test that has subtests as a suite, and leaves out a failure in its own body.
  const unlisted =
    countedFailures(comments) - root.children.reduce((sum, child) => sum + countFailing(child), 0);
  return [
    ...withNodeComments(testsOfSuite(root, [], undefined), comments),
    // The count comes from the report, so it is not trusted with the size of a list.
    ...Array.from({ length: Math.min(unlisted, countSuites(root)) }, () =>
      unplacedFailure('a test that has subtests'),
    ),
  ];
}

/** The failed test cases, and the suites around them. */
function countFailing(element: Element): number {
  if (element.name === 'testcase') return Number(isFailure(statusOf(element)));
  const inside = element.children.reduce((sum, child) => sum + countFailing(child), 0);
  return inside > 0 ? inside + 1 : 0;
}

function countSuites({ children }: Element): number {
  return children.filter(isSuite).reduce((sum, suite) => sum + 1 + countSuites(suite), 0);
}

function testsOfSuite(
  suite: Element,
  outer: readonly string[],
  outerFile: string | undefined,
): ReportedTest[] {
  const { name = '', file = outerFile, failures, errors } = suite.attributes;
  const suites = suite.name === 'testsuites' || FILLER_NAMES.has(name) ? outer : [...outer, name];
  const cases = suite.children.filter((child) => child.name === 'testcase');
  const tests = [
    ...markFailedHooks(cases.map((testCase) => toTest(testCase, suites, file))),
    // Suites are written as they finish. Sorting them keeps tests of the same name in one order.
    ...suite.children
      .filter(isSuite)
      .toSorted(byName)
      .flatMap((inner) => testsOfSuite(inner, suites, file)),
  ];

  const isFailureDeclared = Number(failures) > 0 || Number(errors) > 0;
  const isUnexplained =
    isFailureDeclared && !containsFailure(suite) && !tests.some(({ status }) => isFailure(status));
  if (isUnexplained || suite.children.some(isFailureElement)) {
    tests.push(fromNames(suites.length > 0 ? suites : ['(the run as a whole)'], 'errored', file));
  }
  return tests;
}

function toTest(testCase: Element, suites: readonly string[], suiteFile: string | undefined): ReportedTest {
  const name = testCase.attributes.name?.trim() ?? '';
  const className = testCase.attributes.classname?.trim() ?? '';
  const file = testCase.attributes.file ?? suiteFile;
  const status = statusOf(testCase);
  // jest-junit repeats the full title as the class, and names the suite after whichever block comes first.
  if (className === name && name !== '') return fromNames([name], status, file);

  const isClassRedundant =
    ['', NODE_CLASS_NAME, suites.at(-1)].includes(className) || name.endsWith(` ${className}`);
  return fromNames([...suites, ...(isClassRedundant ? [] : [className]), name], status, file);
}

function statusOf({ attributes, children }: Element): TestStatus {
  const skip = children.find(({ name }) => name === 'skipped');
  const failure = children.find(isFailureElement);
  // node:test writes both elements for a to-do test that fails, and does not count it as a failure.
  if (skip?.attributes.type === 'todo') return 'skipped';
  if (failure) return failure.attributes.message === 'collection failure' ? 'errored' : 'failed';
  if (skip) return 'skipped';
  return STATUS_ATTRIBUTES.get(attributes.status) ?? STATUS_ATTRIBUTES.get(attributes.result) ?? 'passed';
}

/** Vitest reports a block's failed hook as a test case that has the block's name. */
function markFailedHooks(tests: readonly ReportedTest[]): ReportedTest[] {
  const blocks = new Set<string>();
  for (const { names } of tests) {
    const parts = names.at(-1)?.split(' > ', NESTING_LIMIT) ?? [];
    for (let depth = 1; depth < parts.length; depth += 1) blocks.add(parts.slice(0, depth).join(' > '));
  }
  return tests.map((test) =>
    test.status === 'failed' && blocks.has(test.names.at(-1) ?? '') ? { ...test, status: 'errored' } : test,
  );
}

function parseXml(text: string): { root: Element; comments: string[] } {
  const comments: string[] = [];
  const document: Element = { name: '', attributes: {}, children: [] };
  const open = [document];
  const parser = new SaxesParser();
  let [elements, testCases] = [0, 0];
  parser.on('opentag', ({ name, attributes }) => {
    if (++elements > MOST_ITEMS) {
      throw new ReportError(`has more than ${MOST_ITEMS} elements. Split the suite.`);
    }
    if (name === 'testcase') assertTestsFit(++testCases);
    if (open.length > NESTING_LIMIT) {
      throw new ReportError(`nests elements more than ${NESTING_LIMIT} deep on line ${parser.line}.`);
    }
    const parent = open.at(-1);
    // After a file's top-level hook fails, node:test puts all that follows in an <undefined> element.
    if (name === 'undefined' && parent && parent !== document) {
      open.push(parent);
      return;
    }
    const element: Element = { name, attributes: keepAttributes(attributes), children: [] };
    parent?.children.push(element);
    open.push(element);
  });
  parser.on('comment', (comment) => comments.push(comment.trim()));
  parser.on('closetag', () => open.pop());
  parser.on('error', ({ message }) => {
    // node:test leaves this unescaped in failure messages, where it changes no structure.
    if (message.includes('"]]>" is disallowed')) return;
    if (message.includes('undefined entity')) {
      throw new ReportError(
        `uses an entity that XML does not have built in, on line ${parser.line}. A DOCTYPE's are never expanded: write the character itself.`,
      );
    }
    throw new ReportError(
      `is not well-formed XML (${message}). It may be cut short, or mixed with other output: have the runner write it to a file.`,
    );
  });
  parser.write(text).close();
  return { root: document.children[0] ?? document, comments };
}

/** The parser's own record takes several times the memory. */
function keepAttributes(all: Attributes): Attributes {
  const { name, classname, file, status, result, type, message, failures, errors } = all;
  return { name, classname, file, status, result, type, message, failures, errors };
}

function isSuite({ name }: Element): boolean {
  return name === 'testsuite' || name === 'testsuites';
}

function isFailureElement({ name }: Element): boolean {
  return name === 'failure' || name === 'error';
}

function containsFailure(element: Element): boolean {
  return isFailureElement(element) || element.children.some(containsFailure);
}

function byName({ attributes: left }: Element, { attributes: right }: Element): number {
  const [first = '', second = ''] = [left.name, right.name];
  return Number(first > second) - Number(first < second);
}

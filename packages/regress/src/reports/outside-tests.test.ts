import { expect, test } from 'vitest';
import { identify } from './identify.ts';
import { parseReport } from './parse-report.ts';

const idsWith = (wanted: string, text: string) =>
  [...identify(parseReport(text, 'report'), '/project')]
    .filter(([, status]) => status === wanted)
    .map(([id]) => id);

const LATE =
  'Error: Test "a" at a.test.js:1:82 generated asynchronous activity after the test ended. This activity';
const OLD = '<testcase name="old"><failure/></testcase>';
const nodeTap = (...lines: string[]) => [...lines, '# duration_ms 5.1'].join('\n');
const nodeJunit = (body: string, failures: number) =>
  `<testsuites>${body}<!-- fail ${failures} --><!-- cancelled 0 --><!-- duration_ms 5.1 --></testsuites>`;
const parent = (failureType: string) =>
  nodeTap(
    '    not ok 1 - old',
    '    1..1',
    'not ok 1 - p',
    '  ---',
    `  failureType: '${failureType}'`,
    '  ...',
    '1..1',
  );
const vitest = (message: string, numFailedTestSuites: number, numTotalTestSuites = 3, failing = 1) =>
  JSON.stringify({
    numTotalTestSuites,
    numFailedTestSuites,
    testResults: [
      {
        name: 'f',
        status: 'failed',
        message,
        assertionResults: [
          ...Array.from({ length: failing }, () => ({
            ancestorTitles: ['one'],
            title: 'old',
            status: 'failed',
          })),
          { ancestorTitles: ['two'], title: 'a', status: 'passed' },
        ],
      },
    ],
  });

test.each([
  ["a Vitest file's hook", vitest('x', 2), ['f']],
  ["a Vitest block's hook", vitest('', 3), ['(a hook in a describe block)']],
  ['nothing more in Vitest', vitest('', 2), []],
  ['nothing for two failing Vitest blocks of one name', vitest('', 3, 4, 2), []],
  ['a hook beside an empty Vitest block', vitest('', 3, 4), ['(a hook in a describe block)']],
  ['a hook beside a Vitest block with two failures', vitest('', 3, 3, 2), ['(a hook in a describe block)']],
  ["a parent's body in TAP", parent('testCodeFailure'), ['p']],
  ['nothing for a parent that fails through its subtest', parent('subtestsFailed'), []],
  [
    "a parent's body in JUnit",
    nodeJunit(`<testsuite name="p"><testcase name="a"/></testsuite>${OLD}`, 2),
    ['(a test that has subtests)'],
  ],
  [
    'nothing for a JUnit parent that fails through its subtest',
    nodeJunit(`<testsuite name="p">${OLD}</testsuite>`, 2),
    [],
  ],
  [
    "a node:test file's hook",
    nodeJunit(
      `${OLD}<undefined name="root"><testcase name="/project/a.js"><failure/></testcase></undefined>`,
      2,
    ),
    ['a.js'],
  ],
  ['a late error in TAP', nodeTap('not ok old', `# ${LATE}`, '1..1'), ['(an error after "a" ended)']],
  ['a late error in JUnit', nodeJunit(`${OLD}<!-- ${LATE} -->`, 1), ['(an error after "a" ended)']],
  ['nothing for a logged error', nodeTap('not ok old', '# Error: logged', '1..1'), []],
])('beside a failing test, it finds %s', (_, report, expected) => {
  expect(idsWith('errored', report)).toEqual(expected);
});

test.each([
  ['an empty file in TAP', nodeTap('ok /project/a.test.js', 'ok b.test.js', '1..2'), []],
  ['an empty file in JUnit', nodeJunit('<testcase name="a.test.js" file="/project/a.test.js"/>', 0), []],
  ['an empty block', nodeTap('ok d', '  ---', "  type: 'suite'", '  ...', '1..1'), []],
  ['a title that ends in a file', nodeTap('ok reads a.test.js', '1..1'), ['reads a.test.js']],
  ['a file that another runner treats as a test', 'ok a.test.js\n1..1', ['a.test.js']],
])('only a test can pass: %s', (_, report, expected) => {
  expect(idsWith('passed', report)).toEqual(expected);
});

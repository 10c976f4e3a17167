import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sample, SAMPLE_NAMES } from '../testing/samples.ts';
import { identify } from './identify.ts';
import { parseReport } from './parse-report.ts';

const read = (text: string) =>
  [...identify(parseReport(text, 'report'), '/project')].map(([id, status]) => `${status} ${id}`).toSorted();

const ODD_TITLE = String.raw`café #1 <a> & \ # SKIP not`;

/** The tests that each runner with nested suites was given. */
function math(file: string, separator = ' > ') {
  return [
    ['passed', 'math', 'adds'],
    ['failed', 'math', 'divides'],
    ['skipped', 'math', 'rounds'],
    ['skipped', 'math', 'floors'],
    ['passed', 'math', 'twins', 'same'],
    ['failed', 'math', 'twins', 'same [#2]'],
    ['passed', ODD_TITLE],
  ].map(([status, ...names]) => `${status} ${file && `${file} > `}${names.join(separator)}`);
}

const VITEST = [
  ...math('math.test.js'),
  'errored broken.test.js',
  'passed hook.test.js > teardown > passes',
  'skipped hook.test.js > setup > waits',
];
const VITEST_HOOKS = ['errored hook.test.js > teardown', 'errored hook.test.js > setup'];
const NODE = [...math(''), 'errored broken.test.mjs', 'passed teardown > passes', 'failed setup > waits'];

const EXPECTED: Record<string, string[]> = {
  'vitest-json': [...VITEST, 'errored hook.test.js'],
  'vitest-junit': [...VITEST, ...VITEST_HOOKS],
  'vitest-tap': [...VITEST, ...VITEST_HOOKS],
  'vitest-tap-flat': VITEST,
  'jest-json': [
    ...math('math.test.js'),
    'errored broken.test.js',
    'errored hook.test.js',
    'passed hook.test.js > teardown > passes',
    'failed hook.test.js > setup > waits',
  ],
  'jest-junit': [
    // jest-junit writes a to-do test exactly as it writes a pass.
    ...math('', ' ').map((line) => line.replace('skipped math floors', 'passed math floors')),
    'passed teardown passes',
    'failed setup waits',
    "errored Test execution failure: could be caused by test hooks like 'afterAll'.",
  ],
  'node-20-tap': [...NODE, 'errored teardown', 'errored setup'],
  'node-20-junit': NODE,
  'node-20-junit-raw-characters': [
    'failed say &quot;hi&quot; & <go> {',
    'passed linebreak',
    'skipped todo',
    'passed diag',
  ],
  'node-24-junit': [
    ...math('math.test.mjs'),
    'errored broken.test.mjs',
    'passed hook.test.mjs > teardown > passes',
    'failed hook.test.mjs > setup > waits',
  ],
  'mocha-tap': [
    ...math('', ' ').map((line) => line.replace(ODD_TITLE, ODD_TITLE.replaceAll('#', ''))),
    'passed teardown passes',
    'errored teardown "after all" hook for "passes"',
    'errored setup "before all" hook for "waits"',
  ],
  'mocha-xunit': [
    ...math('math.test.js').map((line) => line.replace('math > twins', 'math twins')),
    'passed hook.test.js > teardown > passes',
    'errored hook.test.js > teardown > "after all" hook for "passes"',
    'errored hook.test.js > setup > "before all" hook for "waits"',
  ],
  'mocha-junit': [
    `passed ${ODD_TITLE}`,
    'passed math.test.js > math > math adds',
    'failed math.test.js > math > math divides',
    'passed math.test.js > twins > math twins same',
    'failed math.test.js > twins > math twins same [#2]',
    'passed hook.test.js > teardown > teardown passes',
    'errored hook.test.js > teardown > teardown "after all" hook for "passes"',
    'errored hook.test.js > setup > setup "before all" hook for "waits"',
  ],
  tape: [
    'passed adds > should be strictly equal',
    'passed adds > should be strictly equal [#2]',
    'failed divides > should be strictly equal',
    'passed a note > named',
    'skipped TODO floors > later',
  ],
  'ava-tap': ['passed adds', 'failed divides', 'skipped rounds', 'skipped floors'],
  'node-tap': [
    'passed m.test.mjs > math > adds',
    'failed m.test.mjs > math > divides',
    'skipped m.test.mjs > math > rounds',
    'passed m.test.mjs > math > twins > same',
    'passed m.test.mjs > math > twins > same [#2]',
  ],
  'perl-tap': [
    'passed adds',
    'failed divides',
    'skipped test 3',
    'skipped floors',
    'passed twins > same',
    'failed twins > same [#2]',
    'passed test 6',
  ],
  'playwright-junit': [
    'passed pw/m.spec.js > math › adds',
    'failed pw/m.spec.js > math › divides',
    'skipped pw/m.spec.js > math › rounds',
  ],
  'pytest-junit': [
    'errored test_broken',
    'passed test_math.TestMath > test_adds',
    'failed test_math.TestMath > test_divides',
    'skipped test_math.TestMath > test_rounds',
    'skipped test_math.TestMath > test_floors',
    'passed test_math > test_each[1]',
    String.raw`passed test_math > test_each[\xe9]`,
    'failed test_math > test_teardown',
  ],
};

// These ids are in users' pass caches. A change to one of them needs a new version of the stored format.
test.each(SAMPLE_NAMES)('%s gives each test its id and status', (name) => {
  expect(read(sample(name))).toEqual(EXPECTED[name]?.toSorted());
});

test.each(SAMPLE_NAMES)("%s reads the same with CRLF and a package manager's lines around it", (name) => {
  const noisy = `\n> app@1.0.0 test\n> runner\n\n${sample(name)}\n ELIFECYCLE  Test failed.\n`;
  expect(read(noisy.replaceAll('\n', '\r\n'))).toEqual(read(sample(name)));
});

test.each([
  [' \n', 'is empty'],
  ['Tests: 3 passed', 'is not JUnit XML, TAP, or Vitest or Jest JSON: it starts with "Tests: 3 passed"'],
  ['<testsuites/>', 'lists no tests'],
  ['1..0 # SKIP no database', 'lists no tests'],
  ['{"success":false,"testResults":[]}', 'lists no tests'],
  ['<?xml version="1.0"?><coverage/>', 'starts with <coverage>'],
  ['<testsuite>\n<testcase name="a"/>', 'is not well-formed XML (2:'],
  ['<testsuite>'.repeat(101), 'more than 100 deep'],
  ['{"stats":{},"tests":[]}', 'not as Vitest or Jest write it (at testResults'],
  ['{"wasInterrupted":true,"testResults":[]}', 'was interrupted'],
  ['{"numTotalTests":2,"testResults":[]}', 'counts 2 tests but lists 0'],
  ['1..2\nok 1 a\nBail out! no database', 'gave up on line 3 (Bail out! no database)'],
  ['1..1\n    Bail out!\nok 1 a', 'gave up on line 2'],
  ['1..3\nok 1 a\nok 2 b', 'plans 3 tests on line 1 but has 2'],
  ['    1..2\n    ok 1 a\nok 1 suite\n1..1', 'plans 2 tests on line 1 but has 1'],
  ['ok 1 a\nok 2 b', 'has no plan'],
  ['1..1\nok 1 a\n    ok 1 b', 'never finished'],
  ['1..1\nok 1 a\n  ---\n  x: 1', 'ends inside the details that start on line 3'],
  ['1..1\nok 1 a\n1..1\nok 1 b', 'a plan on line 1 and another on line 3'],
  ['TAP version 13\nok 1 a\n1..1\nTAP version 13\n', 'has no plan'],
])('%j is refused because it %s', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test.each([
  [
    'joined TAP documents',
    'TAP version 13\nok 1 a\n1..1\nTAP version 13\nnot ok 1 b\n1..1',
    ['failed b', 'passed a'],
  ],
  ['TAP after a logged object', '{"level":1}\nok 1 a\n1..1', ['passed a']],
  ['coloured TAP', '\u001b[31mnot ok 1 a\u001b[0m\n1..1', ['failed a']],
  ['subtests of a to-do test', '    ok 1 a\n    1..1\nok 1 s # TODO\n1..1', ['skipped s > a']],
  [
    'a title that looks like a numbered twin',
    'ok a\nok a [\\#2]\nnot ok a\n1..3',
    ['failed a [#3]', 'passed a', 'passed a [#2]'],
  ],
  [
    'JUnit statuses given as attributes',
    '<testsuite><testcase name="a" status="notrun"/><testcase name="b" status="fail"/></testsuite>',
    ['failed b', 'skipped a'],
  ],
  [
    'a JUnit suite that counts an error none of its tests shows',
    '<testsuites errors="1"><testsuite name="s" errors="1"><testcase name="a"/></testsuite></testsuites>',
    ['errored s', 'passed s > a'],
  ],
  [
    'a JSON run that failed although its tests passed',
    '{"success":false,"testResults":[{"name":"f","assertionResults":[{"title":"a","status":"passed"}]}]}',
    ['errored (the run as a whole)', 'passed f > a'],
  ],
])('it reads %s', (_, text, expected) => {
  expect(read(text)).toEqual(expected);
});

describe('for any input', () => {
  const RUNS = { seed: 4, numRuns: 500 };
  const anySample = fc.constantFrom(...SAMPLE_NAMES).map(sample);
  const fragment = fc.oneof(
    fc.fullUnicodeString({ maxLength: 5 }),
    fc.constantFrom(
      '\n',
      '    ',
      'ok 1',
      'not ok',
      '1..1',
      ' {',
      '}',
      '  ---',
      '  ...',
      '# SKIP',
      '"',
      '&',
      'null',
    ),
    fc.constantFrom('<testsuite>', '</testsuite>', '<testcase/>', '<failure/>', '{"testResults":[', ']}'),
  );
  const damaged = fc
    .tuple(anySample, fc.nat(), fc.nat(80), fragment)
    .map(
      ([text, at, length, insert]) =>
        text.slice(0, at % text.length) + insert + text.slice((at % text.length) + length),
    );

  /** Only the reader's own errors start with the report's name. */
  function readOrRefuse(text: string) {
    try {
      return read(text);
    } catch (error) {
      if (!/^report [a-z].*\.$/s.test((error as Error).message)) throw error;
      return 'refused';
    }
  }

  test('the result is some tests or an error that names the report', () => {
    const soup = fc.array(fragment, { maxLength: 30 }).map((fragments) => fragments.join(''));
    fc.assert(
      fc.property(fc.oneof(soup, damaged), (text) => {
        expect(readOrRefuse(text)).not.toEqual([]);
      }),
      { ...RUNS, numRuns: 2000 },
    );
  });

  test('a report that is cut short is refused, or has lost no result', () => {
    fc.assert(
      fc.property(anySample, fc.nat(), (text, at) => {
        const result = readOrRefuse(text.slice(0, at % text.length));
        const statuses = (lines: string[]) => lines.map((line) => line.split(' ')[0]);
        expect(result === 'refused' || statuses(result).join() === statuses(read(text)).join()).toBe(true);
      }),
      RUNS,
    );
  });

  test('the three formats give the same ids and statuses', () => {
    const title = fc.stringOf(fc.constantFrom(...'ab é#\\<&"{'), { maxLength: 6 }).map((text) => `t${text}.`);
    const tests = fc.array(fc.tuple(title, fc.constantFrom('passed', 'failed', 'skipped')), { minLength: 1 });
    fc.assert(
      fc.property(tests, (all) => {
        const assertionResults = all.map(([name, status]) => ({ title: name, status }));
        const json = JSON.stringify({ testResults: [{ name: '/project/x.test.js', assertionResults }] });
        const cases = all.map(([name, status]) => {
          const escaped = name.replaceAll(/[<&"]/g, (character) => `&#${character.charCodeAt(0)};`);
          const child = { passed: '', failed: '<failure/>', skipped: '<skipped/>' }[status];
          return `<testcase name="${escaped}">${child}</testcase>`;
        });
        const points = all.map(
          ([name, status]) =>
            `    ${status === 'failed' ? 'not ' : ''}ok - ${name.replaceAll(/[#\\]/g, '\\$&')}${status === 'skipped' ? ' # SKIP' : ''}`,
        );
        expect(read(json)).toHaveLength(all.length);
        expect(read(`<testsuite name="x.test.js">${cases.join('')}</testsuite>`)).toEqual(read(json));
        expect(read([...points, 'ok - x.test.js', '1..1'].join('\n'))).toEqual(read(json));
      }),
      { ...RUNS, numRuns: 200 },
    );
  });
});

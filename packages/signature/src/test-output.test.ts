import { expect, test } from 'vitest';
import { readTestOutput } from './test-output.ts';

const FILES = ['package.json', 'src/a.ts', 'a.ts', 'test/a.test.ts', 'test/my b.test.ts'];

function read(output, { root = '/tést p', hasFailed = true } = {}) {
  return readTestOutput(output, { root, files: FILES, command: { line: 'npm test', hasFailed } });
}

const tap = (root, ms) => `TAP version 13
# Subtest: adds \\# up
ok 1 - adds \\# up
  ---
  duration_ms: ${ms}
  ...
# Subtest: suite
    # Subtest: throws
    not ok 1 - throws
      ---
      duration_ms: ${ms}
      location: '${root}/test/a.test.ts:8:27'
      failureType: 'testCodeFailure'
      error: |-
        too big:
        ok 5 - a line of the message
      stack: |-
        parse (${root}/node_modules/lib/a.ts:9:9)
        f (${root}/src/a.ts:2:20)
        TestContext.<anonymous> (file://${encodeURI(root)}/test/a.test.ts:8:48)
        Test.run (node:internal/test_runner/test:796:25)
        new Promise (<anonymous>)
      ...
    # Subtest: skipped
    ok 2 - skipped # SKIP
    1..2
not ok 2 - suite
  ---
  failureType: 'subtestsFailed'
  ...
# duration_ms ${ms}
`;

test('a failing test is anchored at its innermost frame in the project, and named with its suite', () => {
  expect(read(tap('/tést p', 1.5))).toEqual({
    passed: ['adds # up'],
    failures: [
      {
        file: 'src/a.ts',
        line: 2,
        column: 20,
        code: 'test',
        signature: 'test:suite > throws',
        message:
          'suite > throws failed.\ntoo big:\nok 5 - a line of the message\n  at f (src/a.ts:2:20)\n  at TestContext.<anonymous> (test/a.test.ts:8:48)',
      },
    ],
  });
});

test('the report is the same at another root, with other timings and with CRLF', () => {
  const elsewhere = tap('/other', 99).replaceAll('\n', '\r\n');
  expect(read(elsewhere, { root: '/other' })).toEqual(read(tap('/tést p', 1.5)));
});

test('a file that cannot be loaded fails with what it printed', () => {
  const { failures } = read(`# Error: Cannot find module '/tést p/src/none.ts'
#     at resolve (node:internal/modules/esm/resolve:283:11)
# Node.js v20.20.2
# Subtest: /tést p/test/my b.test.ts
not ok 1 - /tést p/test/my b.test.ts
  ---
  location: '/tést p/test/my b.test.ts:1:1'
  exitCode: 1
  error: 'test failed'
  ...
`);
  expect(failures).toMatchObject([
    {
      file: 'test/my b.test.ts',
      signature: 'test:test/my b.test.ts',
      message: "test/my b.test.ts failed.\nError: Cannot find module 'src/none.ts'",
    },
  ]);
});

test('a command that fails is a failure whatever it printed', () => {
  expect(read('Error: too big\n    at f (/tést p/src/a.ts:2:20)').failures).toMatchObject([
    { file: 'src/a.ts', line: 2, signature: 'test:npm test' },
  ]);
  expect(read('ok 1 - fine').failures).toMatchObject([{ file: 'test/a.test.ts', line: 1 }]);
  expect(read('ok 1 - fine', { hasFailed: false })).toEqual({ passed: ['fine'], failures: [] });
});

import { expect, test } from 'vitest';
import { describeFailure } from './describe-failure.ts';

const reason = 'it exited with status 1';
const coverage = Array.from({ length: 12 }, (_, index) => `file-${index}.js | 100 |`).join('\n');

test.each([
  'not ok 3 - adds',
  'FAIL test/sum.test.js',
  '✖ adds (2ms)',
  'failed: adds (2 ms)',
  'TypeError: sum is not a function',
  'src/sum.ts(1,1): error TS2304: Cannot find name',
])('"%s" is shown though a coverage table follows it', (line) => {
  const output = ['ok 1 - reports an Error: fine', '✔ fails politely', `  ${line}`, line, coverage].join(
    '\n',
  );
  expect(describeFailure({ reason, output })).toBe(`${reason}. It printed:\n${line}\n…\n${coverage}`);
});

test('short output is shown once, and none is not announced', () => {
  expect(describeFailure({ reason, output: 'FAIL a\nb\n' })).toBe(`${reason}. It printed:\nFAIL a\nb`);
  expect(describeFailure({ reason, output: ' \n' })).toBe(`${reason}.`);
});

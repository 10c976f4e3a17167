import { expect, test } from 'vitest';
import { parseCompilerOutput } from './index.ts';

const MESSAGE = "Type 'A' is not assignable to type 'B'.\n  Property 'a' does not exist on type 'B'.";
const ERROR = { file: 'src/page.tsx', line: 3, column: 7, code: 'TS2322', message: MESSAGE };
const PRETTY = [
  `\u001B[96msrc/page.tsx\u001B[0m:\u001B[93m3\u001B[0m:\u001B[93m7\u001B[0m - \u001B[91merror\u001B[0m\u001B[90m TS2322: \u001B[0m${MESSAGE}`,
  '',
  '\u001B[7m3\u001B[0m log("a.ts(1,1): error TS1: quoted");',
  '\u001B[7m \u001B[0m \u001B[91m      ~~~\u001B[0m',
  '',
  '  lib/index.d.ts:9:3 - The expected type comes from here',
  '    9   a: string;',
  '        ~',
  '',
  'Found 1 error in src/page.tsx:3',
].join('\n');

test.each([
  ['plain', `src/page.tsx(3,7): error TS2322: ${MESSAGE}\n`],
  ['pretty', PRETTY],
  ['Windows', `\uFEFFsrc\\page.tsx(3,7): error TS2322: ${MESSAGE}\n`.replaceAll('\n', '\r\n')],
  [
    "a package manager's",
    `> tsc\n\nsrc/page.tsx(3,7): error TS2322: ${MESSAGE}\n\n ELIFECYCLE  Command failed.`,
  ],
])('%s output gives the error with its continuation', (_, output) => {
  expect(parseCompilerOutput(output)).toEqual([ERROR]);
});

test.each([
  ['C:\\My app\\(auth)\\page.tsx(3,7): error TS1005: x', 'C:/My app/(auth)/page.tsx'],
  ['C:\\My app\\page.tsx:3:7 - error TS1005: x', 'C:/My app/page.tsx'],
  ['a(1,2).ts(3,7): error TS1005: see b.ts(9,9): error TS1: y', 'a(1,2).ts'],
])('%s is in %s', (output, file) => {
  expect(parseCompilerOutput(output)).toMatchObject([{ file, line: 3, column: 7, code: 'TS1005' }]);
});

test('an error with no file is kept, and what is no error is not', () => {
  const output =
    "error TS6053: File 'a.ts' not found.\n  Root file\na.ts(1,1): warning TS1: w\n  more\nFound 0 errors.";
  expect(parseCompilerOutput(output)).toEqual([
    { file: null, line: null, column: null, code: 'TS6053', message: "File 'a.ts' not found.\n  Root file" },
  ]);
});

import { expect, test } from 'vitest';
import { layOut } from './lay-out.ts';
import { spliceEdits } from './splice-edits.ts';

const TEXT =
  "import 'x';\nfunction a() {\n  one();\n}\nconst secret = 1;\nfunction b() {\n  two();\n}\nlast();";
const SHOWN = [
  { path: 'a.ts', startLine: 2, endLine: 4 },
  { path: 'a.ts', startLine: 6, endLine: 8 },
];
const reader = (text) => ({ read: (path) => ({ 'a.ts': text, 'unseen.ts': 'kept' })[path] });
const splice = (change, text = TEXT) =>
  spliceEdits(SHOWN, reader(text), { 'a.ts': change(layOut(SHOWN, reader(text))['a.ts']) });

test('a workspace file holds the excerpts and nothing else of the file', () => {
  expect(layOut(SHOWN, reader(TEXT))).toEqual({
    'a.ts':
      '// <hidden 1-1>\nfunction a() {\n  one();\n}\n// <hidden 5-5>\nfunction b() {\n  two();\n}\n// <hidden 9-9>\n',
  });
});

test.each([
  TEXT,
  `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`,
  TEXT.replace('\n', '\r\n'),
  TEXT.replace('one()', '"<hidden 5-5>"'),
])('an untouched workspace changes nothing: %j', (text) => {
  expect(splice((laid) => laid, text)).toEqual({ edits: {}, refused: [] });
});

test.each([
  ['kept', (laid) => laid],
  ['dropped', (laid) => laid.replaceAll(/\/\/.*\n/g, '')],
  ['turned into blank lines', (laid) => laid.replaceAll(/\/\/.*/g, '')],
  ['replaced by the lines that they hide', () => TEXT.replace('two', 'three')],
  ['restyled', (laid) => laid.replaceAll(/\/\/ (.*)/g, '  /* $1 */')],
  ['joined to the line before', (laid) => laid.replaceAll('\n//', ' //')],
])('hidden lines return to their places when the markers are %s', (_name, change) => {
  const { edits } = splice((laid) => change(laid.replace('two', 'three')));
  expect(edits['a.ts'].replaceAll(/\s*\n/g, '\n').trim()).toBe(TEXT.replace('two', 'three'));
});

test('an added import keeps the byte order mark and #! line first, and takes the endings of the file', () => {
  const text = `\uFEFF${TEXT.replace("import 'x';", '#!/bin/node').replaceAll('\n', '\r\n')}`;
  const { edits } = splice((laid) => `import 'y';\n${laid.replaceAll('\r', '')}`, text);
  expect(edits).toEqual({ 'a.ts': text.replace('\r\n', "\r\nimport 'y';\r\n") });
});

test.each([
  ['rewritten beyond recognition', () => 'const a = 1;\nconst b = 2;\n'],
  [
    'given two markers on one line',
    (laid) =>
      laid
        .replace('// <hidden 5-5>\n', '')
        .replace('// <hidden 1-1>', '/* <hidden 1-1> */ /* <hidden 5-5> */ added();'),
  ],
  ['given a marker twice', (laid) => laid + laid],
])('a file that is %s is refused', (_name, change) => {
  expect(splice(change)).toEqual({
    edits: {},
    refused: [{ path: 'a.ts', reason: expect.stringContaining('unclear') }],
  });
});

test('a file can be created, but only one that was wholly shown can be deleted or replaced', () => {
  const { edits, refused } = spliceEdits(SHOWN, reader(TEXT), { 'new.ts': 'new', 'unseen.ts': 'lost' });
  expect([edits, refused.map(({ path }) => path)]).toEqual([{ 'new.ts': 'new' }, ['a.ts', 'unseen.ts']]);
  expect(spliceEdits([{ path: 'a.ts', startLine: 1, endLine: 9 }], reader(TEXT), {}).edits).toEqual({
    'a.ts': null,
  });
});

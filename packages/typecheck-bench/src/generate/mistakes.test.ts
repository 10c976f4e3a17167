import type { Node } from 'typescript/ast';
import { API } from 'typescript/async';
import { afterAll, expect, test } from 'vitest';
import { DECLARATION_MISTAKES } from './declaration-mistakes.ts';
import { applyEdit } from './edit.ts';
import { otherNames } from './other-names.ts';
import { USE_MISTAKES } from './use-mistakes.ts';

const api = new API();
afterAll(() => api.close());

async function mutate(kind: string, text: string) {
  const find = { ...DECLARATION_MISTAKES, ...USE_MISTAKES }[kind];
  await using parsed = await api.createSourceFile('/a.ts', text);
  const made: string[] = [];
  const visit = (node: Node) => {
    made.push(...(find(node)?.edits ?? []).map((edit) => applyEdit(text, edit)));
    node.forEachChild(visit);
  };
  visit(parsed.sourceFile);
  return made;
}

const CASES: [string, string, string[]][] = [
  [
    'wrong-return-type',
    'async function f(): Promise<A[]> {}',
    ['async function f(): Promise<A> {}', 'async function f(): Promise<A[] | undefined> {}'],
  ],
  [
    'renamed-member',
    '/* é😀 */ type A = { name: B; title: B }',
    ['/* é😀 */ type A = { label: B; title: B }', '/* é😀 */ type A = { name: B; label: B }'],
  ],
  [
    'removed-member',
    'interface A {\n  /** One. */\n  a: B;\n  /** Two. */\n  b: C;\n}',
    ['interface A {\n  /** Two. */\n  b: C;\n}', 'interface A {\n  /** One. */\n  a: B;\n}'],
  ],
  ['removed-member', 'interface A {\n  a: B; // One.\n  b: C;\n}', []],
  ['wrong-member-type', 'class A { a: readonly B[] }', ['class A { a: B }']],
  ['wrong-optionality', 'type A = { a?: B; b: B }', ['type A = { a: B; b: B }', 'type A = { a?: B; b?: B }']],
  [
    'missing-union-member',
    "type A = 'a' | 'b' | { c: C };",
    ["type A = 'b' | { c: C };", "type A = 'a' | { c: C };"],
  ],
  ['missing-union-member', 'type A = B | null;', ['type A = B;']],
  ['wrong-parameter-type', 'const f = (a: B[]) => a;', ['const f = (a: B) => a;']],
  ['swapped-parameters', 'function f(a: A, b: B, c?: C) {}', ['function f(b: B, a: A, c?: C) {}']],
  [
    'lost-export',
    'export const a = 1;\nexport default class B {}',
    ['const a = 1;\nexport default class B {}'],
  ],
  ['lost-export', "export { a, b as c } from './a';", ["export { b as c } from './a';"]],
  ['undefined-name', 'f(length);', ['f(size);']],
  ['wrong-member-name', 'a.length;', ['a.size;']],
  ['missing-import', "import { a, b as c } from './a';", ["import { b as c } from './a';"]],
  ['missing-import', "import { a } from './a';\n\na();\n", ['a();\n']],
  [
    'missing-import',
    "import * as b from 'b';\nimport { a } from 'a';\n\na();",
    ["import * as b from 'b';\n\na();"],
  ],
  ['missing-import', "// Why.\nimport { a } from './a';\na();", []],
  ['missing-await', 'export const a = (await f()).b;', ['export const a = f().b;']],
  ['wrong-argument', 'f(a.b, c);', ['f(c, a.b);', 'f(a, c);']],
];

const crlf = (text: string) => text.replaceAll('\n', '\r\n');

test.each(CASES)('%s leaves no trace in %j', async (kind, text, expected) => {
  expect(await mutate(kind, text)).toEqual(expected);
  expect(await mutate(kind, crlf(text))).toEqual(expected.map(crlf));
});

test('another name keeps the style of the first', () => {
  expect(otherNames('MAX_DEPTH')).toEqual(['LIMIT_DEPTH']);
  expect(otherNames('UserId')).toEqual(['UserKey']);
  expect(otherNames('isSealedBody')).toEqual(['sealedBody', 'isBody']);
});

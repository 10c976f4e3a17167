import { afterAll, expect, test } from 'vitest';
import { openProject } from '../compiler/project.ts';
import { writeTempProject } from '../testing/temp-project.ts';
import { emitsSameJavaScript } from './same-javascript.ts';

const FIXED = `import { a, b } from './b';
import { c } from './c';
export function f(n: number) {
  for (let i = 0; ; ) return { a, b: b + c * n + i, text: 'x y' };
}
`;
const folder = writeTempProject({
  'src/a.ts': FIXED.replace('export ', ''),
  'src/b.ts': 'export const a = 1, b = 2;',
  'src/c.ts': 'export const c = 3;',
  'src/d.d.ts': 'declare const enum D { A = 1 }',
  'src/f.ts': 'export const enum F { A = 1 }',
});
const project = await openProject({ folder: folder.folder });
afterAll(() => project.close().finally(folder[Symbol.dispose]));

const isSame = (repair: Record<string, string | null>) =>
  emitsSameJavaScript(project, { 'src/a.ts': FIXED }, repair);

test('formatting, comments, types and the order of imports do not count', async () => {
  const repair = `\uFEFFimport {c} from "./c"\r\nimport {b} from "./b"\r\nimport {a} from "./b"\r\n/*! Why. */ type N = number
    function f(n: N,): object { for (let i=0;;) return ({ a: a, b: b+(c*n)+i, text: "x y", }) }
    export { f }`;
  expect(await isSame({ 'src/a.ts': repair })).toBe(true);
});

test.each([
  ['brackets that matter', { 'src/a.ts': FIXED.replace('b + c', '(b + c)') }],
  ['space in a string', { 'src/a.ts': FIXED.replace('x y', 'x  y') }],
  ['an import under another name', { 'src/a.ts': FIXED.replace('{ a, b }', '{ a as b, b as a }') }],
  ['an import for its effects', { 'src/a.ts': `import './e';\n${FIXED}` }],
  ['no repair at all', {}],
  ['a change to another file', { 'src/a.ts': FIXED, 'src/c.ts': 'export const c = 4;' }],
  ['a deleted file', { 'src/a.ts': FIXED, 'src/c.ts': null }],
  ['a file that is not TypeScript', { 'src/a.ts': FIXED, 'package.json': '{}' }],
  ['a value that other files inline', { 'src/a.ts': FIXED, 'src/d.d.ts': 'declare const enum D { A = 2 }' }],
  ['a changed constant enum', { 'src/a.ts': FIXED, 'src/f.ts': 'export const enum F { A = 2 }' }],
  ['broken syntax', { 'src/a.ts': `${FIXED}}` }],
])('%s is not the same', async (_, repair) => {
  expect(await isSame(repair)).toBe(false);
});

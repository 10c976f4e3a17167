import { expect, test } from 'vitest';
import { openUiChecker } from '../testing/ui-project.ts';

const checker = await openUiChecker({
  'node_modules/plugin/package.json': '{"name":"plugin"}',
  'node_modules/plugin/index.d.ts': "import './inner';\nexport {};",
  'node_modules/plugin/inner.d.ts': 'export {};\ndeclare global { const magic: 1 }',
  'node_modules/@types/globals/index.d.ts': 'declare const magic: 1;',
  'src/setup.ts': 'export {};\ndeclare global { const magic: 1 }',
  'src/routes.ts': "export { title } from './page';",
  'src/theme.ts': 'export const accent = 1;',
});
const signaturesOf = ({ findings }) => findings.map(({ signature }) => signature);
const checkTogether = async (attempts) =>
  (await Promise.all(attempts.map((files) => checker.check(files)))).map(signaturesOf);

const VICTIM = {
  'src/page.tsx':
    "import { Extra } from 'ui'; import { help } from './helper'; import 'absent'; magic; export { Extra, help };",
};
const VICTIM_ERRORS = [
  'unknown-export:ui#Extra',
  'unknown-module:./helper',
  'unknown-module:absent',
  'TS2304:magic',
];

test.each([
  ['declare global', { 'src/page.tsx': 'export {}; declare global { const magic: 1 }' }],
  ['declare module', { 'src/page.tsx': 'import "ui"; declare module "ui" { export const Extra: 1 }' }],
  ['a declaration file', { 'src/shim.d.ts': 'declare module "absent";' }],
  ['a script', { 'src/page.ts': 'const magic = 1;' }],
  ['a script that looks like a module', { 'src/page.ts': 'const magic = `\nexport {}`;' }],
  ['a reference to types', { 'src/page.ts': '/// <reference types="globals" />\nexport { };' }],
  ['a package that declares globally', { 'src/page.ts': 'import "plugin"; magic;' }],
  ["a project's file that declares globally", { 'src/page.ts': 'import "./setup"; magic;' }],
  ['a file that another attempt tries to import', { 'src/helper.ts': 'export const help = 1;' }],
  [
    'several files',
    { 'src/helper.ts': 'export const help = 1;', 'src/page.ts': 'export * from "./helper";' },
  ],
])('an attempt with %s changes nothing for the others', async (_, files) => {
  expect(await checkTogether([VICTIM, files, VICTIM])).toEqual([VICTIM_ERRORS, [], VICTIM_ERRORS]);
});

test("attempts checked together still reach the project's files, and are reached by them", async () => {
  const page = (title) => ({
    'src/page.ts': `import * as routes from './routes'; export const title = ${title}; export const n: number = routes.title;`,
  });
  const themed = { 'src/page.ts': "import { accent } from './theme'; export const text: string = accent;" };
  expect(await checkTogether([page('1'), page('""'), themed, themed])).toEqual([
    [],
    ['TS2322:n'],
    ['TS2322:text'],
    ['TS2322:text'],
  ]);
});

test('a finding is the same, to the letter, alone and among others', async () => {
  const files = {
    'src/page.ts': 'export const a = 1; export type B = typeof import("ui").Nope; export let c: A;',
  };
  const [together] = await Promise.all([checker.check(files), checker.check(VICTIM)]);
  expect(together).toEqual(await checker.check(files));
  expect(together.findings).toHaveLength(2);
});

test('more attempts than one program takes each get their own findings', async () => {
  const attempts = Array.from({ length: 520 }, (_, index) => ({ 'page.ts': `export default name${index};` }));
  expect(await checkTogether(attempts)).toEqual(attempts.map((_, index) => [`TS2304:name${index}`]));
});

test('attempts that are inspected together share a program, see only their own trees, and fail alone', async () => {
  const inspect = (name) =>
    checker.inspect({ [`${name}.ts`]: `export default ${name};` }, ({ sources, types }) => {
      if (name === 'broken') throw new Error('Unreadable');
      return { texts: sources.map(({ path, file }) => `${path}: ${file.text}`), types };
    });
  const [first, broken, last] = await Promise.allSettled(['first', 'broken', 'last'].map(inspect));
  expect(signaturesOf(first.value.checked)).toEqual(['TS2304:first']);
  expect(first.value.value.texts).toEqual(['first.ts: export default first;']);
  expect(broken.reason.message).toBe('Unreadable');
  expect(last.value.value.types === first.value.value.types).toBe(true);
});

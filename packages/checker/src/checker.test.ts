import { expect, test } from 'vitest';
import { linkReactTypes, tempFolder, TSCONFIG } from '../../../testing/folders.ts';
import { openChecker } from './index.ts';
import { openUiChecker, UI_PROJECT } from './testing/ui-project.ts';

const checker = await openUiChecker();
const IMPORTS = "import { Toast, Card, Label, List, Action, Field, useToast } from 'ui';\n";
const check = (code, more = {}) => checker.check({ 'src/page.tsx': IMPORTS + code, ...more });
const signaturesOf = ({ findings }) => findings.map(({ signature }) => signature).toSorted();

test.each([
  ['<Toast type="info" body="" key="a" data-id="a" />', []],
  ['<Toast />', ['missing-prop:Toast.body', 'missing-prop:Toast.type']],
  ['<Toast type="info" body="" a b={1} />', ['unknown-prop:Toast.a', 'unknown-prop:Toast.b']],
  [
    '<Toast type="odd" a />',
    ['bad-prop-value:Toast.type', 'missing-prop:Toast.body', 'unknown-prop:Toast.a'],
  ],
  ['<Toast type="info" body="">text</Toast>', ['unknown-prop:Toast.children']],
  ['<Toast type="info" body="" onHide={(why: number) => why} />', ['bad-prop-value:Toast.onHide']],
  ['const rest = { body: 1, extra: 1 }; <Toast type="info" {...rest} />', ['bad-prop-value:Toast.body']],
  ['<Card.Root padding={1} />', ['unknown-prop:Card.Root.padding']],
  ['<Card.Root><Toast type="info" /></Card.Root>', ['missing-prop:Toast.body']],
  ['<Label>{1} items</Label>', ['bad-prop-value:Label.children']],
  ['<Label>{1}</Label>', ['bad-prop-value:Label.children']],
  ['<List items={[{ a: 1 }]} columns={[{ key: "b" }]} />', ['bad-prop-value:List.columns']],
  ['<Action kind="link" />', ['missing-prop:Action.href']],
  ['<Field value="" size="lg" />', ['bad-prop-value:Field.size']],
  ['<Field value="" tone="x" />', ['unknown-prop:Field.tone']],
  ['useToast(); useToast({ limit: "1" });', ['bad-call:useToast', 'bad-call:useToast']],
  ['<Toast type="info" body={useToast(1)} />', ['bad-call:useToast']],
  ['import { Toast as Mine } from "ui"; <Mine type="info" />', ['missing-prop:Toast.body']],
  [
    'import * as ui from "ui"; <ui.Card.Root a />; <ui.Nope />',
    ['unknown-export:ui#Nope', 'unknown-prop:Card.Root.a'],
  ],
  ['import Mine from "ui/Chip"; <Mine />', ['missing-prop:Chip.label']],
  ['const { Root } = Card; const Alias = Root; <Alias a />', ['unknown-prop:Card.Root.a']],
  ['import { Nope as Mine } from "ui";', ['unknown-export:ui#Nope']],
  ['import { A } from "ui/Nope";', ['unknown-module:ui/Nope']],
  ['<Card.Header />', ['unknown-export:ui#Card.Header']],
  ['const mine: Parameters<typeof Toast>[0] = { body: "" };', ['TS2741:Toast']],
  ['formatDate();', ['TS2304:formatDate']],
  ['<Toast type="info" body={formatDate()} />', ['TS2304:formatDate']],
  ['<Toast type="info" body="" onHide={() => { const n: number = ""; }} />', ['TS2322:n']],
  ['function page() { const Toast = (_: { a: 1 }) => null; return <Toast />; }', ['TS2741:Toast']],
  ['// é😀\n// @ts-ignore\n<Toast type="info" />', ['missing-prop:Toast.body']],
])('%s gives %j', async (code, signatures) => {
  expect(signaturesOf(await check(code))).toEqual(signatures);
});

test('a finding has its place, its code, the whole message and the source at fault', async () => {
  const { findings } = await check('<Toast\n  type="info"\n  body=""\n  tone="x"\n/>');
  expect(findings).toEqual([
    {
      file: 'src/page.tsx',
      line: 5,
      code: 'TS2322',
      signature: 'unknown-prop:Toast.tone',
      message: expect.stringMatching(/^Type .*\n {2}Property 'tone' does not exist/),
      evidence: 'tone="x"',
      about: { specifier: 'ui', name: 'Toast' },
    },
  ]);
});

test('a component keeps its name through a local re-export', async () => {
  const result = await check('import { Mine } from "./ui"; <Mine type="info" />', {
    'src/ui.ts': 'export { Toast as Mine } from "ui";',
  });
  expect(signaturesOf(result)).toEqual(['missing-prop:Toast.body']);
});

test('@ts-nocheck hides nothing', async () => {
  expect(
    signaturesOf(await checker.check({ 'a.tsx': `// @ts-nocheck\n${IMPORTS}<Toast type="info" />` })),
  ).toEqual(['missing-prop:Toast.body']);
});

test.each([
  ['<Toast type="info" body="" />; useToast({ limit: 1 })', ['Toast', 'useToast'], []],
  ['const Loose = Toast as any; <Loose />', [], ['Toast']],
  ['const Loose: any = Toast; <Loose />', [], ['Toast']],
  ['<Toast {...({} as any)} />', ['Toast'], ['Toast']],
  ['<Toast body="" type={"x" as unknown as "info"} />', ['Toast'], ['Toast.type']],
  ['<Toast body="" type={JSON.parse("")} />', ['Toast'], ['Toast.type']],
  ['import { Lost } from "ui/Nope"; <Lost />', [], ['Lost']],
  ['declare module "ui" { export const Extra: 1 }', [], ['*']],
  ['<Toast {...({ body: "" } as Parameters<typeof Toast>[0])} />', ['Toast'], ['Toast']],
  [
    'const props: Parameters<typeof Toast>[0] = { body: "" }; const again = props; <Toast {...again} />',
    ['Toast'],
    ['Toast'],
  ],
  [
    'const all = [String() as "info"]; all.map((type) => <Toast body="" type={type} />)',
    ['Toast'],
    ['Toast.type'],
  ],
  [
    'const props = { body: "", type: "info" } as const; const other = 1 as number; <Toast {...props} />',
    ['Toast'],
    [],
  ],
  ['function Page() { const body = ""; oops(); return <Toast type="info" body={body} /> }', ['Toast'], []],
  ['const broken = (', [], ['*']],
])('%s uses %j and masks %j', async (code, uses, masked) => {
  expect(await check(code)).toMatchObject({ uses, masked });
});

test('library code in an unchecked JavaScript file masks everything', async () => {
  expect(await check('<Toast type="info" body="" />', { 'src/real.jsx': IMPORTS })).toMatchObject({
    masked: ['*'],
  });
});

test("one attempt's declarations never reach another", async () => {
  const [declaring, other] = await Promise.all([
    check('declare global { const magic: 1 } magic;'),
    check('magic;'),
  ]);
  expect([signaturesOf(declaring), signaturesOf(other)]).toEqual([[], ['TS2304:magic']]);
});

test.each([
  {},
  { 'a.tsx': '' },
  { 'a.tsx': `'use client';\n// TODO\n${IMPORTS}export {};` },
  { 'a.css': 'p {}' },
  { 'types.ts': 'export type A = string;' },
  { 'page.jsx': IMPORTS, 'a.ts': 'export const a = 1;' },
])('%j is empty', async (files) => {
  expect(await checker.check(files)).toMatchObject({ isEmpty: true });
});

test('only a subpath that exists counts as exported', () => {
  const specifiers = ['ui/theme.css', 'ui/Chip', 'ui/Nope', 'ui/icons/Nope', 'other'];
  expect(specifiers.filter((specifier) => checker.isExportedSubpath(specifier))).toEqual([
    'ui/theme.css',
    'ui/Chip',
  ]);
});

const withOption = (option) => ({ 'tsconfig.json': TSCONFIG.replace('"strict"', `${option},"strict"`) });

test.each([
  ['a broken tsconfig', { 'tsconfig.json': '{ "extends": "./missing.json" }' }, 'ui', /missing\.json/],
  ['an option that TypeScript 7 dropped', withOption('"baseUrl":"."'), 'ui', /baseUrl/],
  ['checking switched off', withOption('"noCheck":true'), 'ui', /passes a known-bad file/],
  ['a missing library', {}, 'absent', /absent is not in the project's node_modules/],
  [
    'a library that was not built',
    { 'node_modules/ui/package.json': '{"exports":"./dist/a.js"}' },
    'ui',
    /rejects a known-good file/,
  ],
])('%s is an error, never "no errors"', async (_, files, library, message) => {
  const project = tempFolder({ ...UI_PROJECT, ...files });
  linkReactTypes(project);
  await expect(openChecker({ project, library })).rejects.toThrow(message);
});

import { expect, test } from 'vitest';
import { openUiChecker } from './testing/ui-project.ts';

const checker = await openUiChecker();
const IMPORTS =
  "import { Toast, Card, Label, List, Action, Field, Box, Text, Meter, Input, Rows, useDialog, useNotify, useToast } from 'ui';\n";
const check = (code, more = {}) => checker.check({ 'src/page.tsx': IMPORTS + code, ...more });
const signaturesOf = ({ findings }) => findings.map(({ signature }) => signature).toSorted();

test.concurrent.each([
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
  ['<Action kind="link" href="" onPress={() => {}} />', ['unknown-prop:Action.onPress']],
  [
    '<Action kind="button" href="" a />',
    ['missing-prop:Action.onPress', 'unknown-prop:Action.a', 'unknown-prop:Action.href'],
  ],
  ['<Action kind="menu" href="" />', ['bad-prop-value:Action.kind']],
  ['import { Note } from "ui"; <Note error={undefined} />', ['bad-prop-value:Note.error']],
  [
    'import { Pick } from "ui"; <Pick open options={[""]} value={5} a />',
    ['bad-prop-value:Pick.value', 'unknown-prop:Pick.a'],
  ],
  [
    'import { Pick } from "ui"; <Pick open options={[""]} value="" a={<Pick b />} />',
    ['missing-prop:Pick.by', 'missing-prop:Pick.options', 'unknown-prop:Pick.a', 'unknown-prop:Pick.b'],
  ],
  [
    'import { memo } from "react"; const Mine = memo(Input); <Mine a b />',
    ['unknown-prop:Input.a', 'unknown-prop:Input.b'],
  ],
  [
    'import { lazy } from "react"; const Mine = lazy(() => import("ui/Chip")); <Mine />',
    ['missing-prop:Chip.label'],
  ],
  ['async () => { const { Nope } = await import("ui"); }', ['unknown-export:ui#Nope']],
  ['<Field values={[]} />', ['missing-prop:Field.isMulti']],
  ['<Field values={[1]} isMulti a />', ['bad-prop-value:Field.values', 'unknown-prop:Field.a']],
  ['<Box a b tone="odd" />', ['bad-prop-value:Box.tone', 'unknown-prop:Box.a', 'unknown-prop:Box.b']],
  ['<Box type="odd" />', ['bad-prop-value:Box.type']],
  ['<Box href="" target="_blank" a />', ['unknown-prop:Box.a']],
  ['<Box as="label" htmlFor="" a />', ['unknown-prop:Box.a']],
  ['const Link = (_: { to: string }) => null; <Box as={Link} to="" a />', ['unknown-prop:Box.a']],
  ['const Link = (_: { to: string }) => null; <Box as={Link} />', ['missing-prop:Box.to']],
  ['<Box inset={{ top: "1" }} a />', ['bad-prop-value:Box.inset', 'unknown-prop:Box.a']],
  ['<Box inset={{ top: 1 }} onClick={(event) => event.button} a />', ['unknown-prop:Box.a']],
  ['<Text as="a" href="" a size={3} />', ['bad-prop-value:Text.size', 'unknown-prop:Text.a']],
  ['<Text href="" />', ['unknown-prop:Text.href']],
  ['<Meter a ref={null} />', ['missing-prop:Meter.value', 'unknown-prop:Meter.a']],
  ['<Rows rows={[1]} render={(row) => row.toFixed()} a />', ['unknown-prop:Rows.a']],
  ['const rest = { a: 1 }; <Input {...rest} />', ['unknown-prop:Input.a']],
  [
    'const rest = { onHide: 1 as 1 | [] }; <Toast {...rest} a />',
    [
      'bad-prop-value:Toast.onHide',
      'missing-prop:Toast.body',
      'missing-prop:Toast.type',
      'unknown-prop:Toast.a',
    ],
  ],
  ['[1].map(() => <Field value="" a />)', ['unknown-prop:Field.a']],
  ['<Card />', ['TS2604:Card', 'TS2786:Card']],
  [
    'import * as ui from "ui"; const { Nope } = ui; let a: ui.NopeProps;',
    ['unknown-export:ui#Nope', 'unknown-export:ui#NopeProps'],
  ],
  ['import Mine from "ui/Chip"; <Mine label="" a />; function f(Mine: string) {}', ['unknown-prop:Chip.a']],
  ['const notify = useNotify(); notify({ title: "" });', ['bad-call:useNotify']],
  ['const { open } = useDialog(); open();', ['bad-call:useDialog']],
  ['const dialog = useDialog(); dialog.open(1); dialog.ids.push(1);', ['TS2345:push', 'bad-call:useDialog']],
  [
    'const { visible } = useDialog(); useDialog().close;',
    ['TS2339:useDialog.close', 'TS2339:useDialog.visible'],
  ],
  ['const [isOpen] = useDialog();', ['TS2488:useDialog']],
  ['<Input onChange={(event) => event.target} />', ['TS2339:Input.onChange.target']],
  ['<Rows rows={[{ a: 1 }]} render={(row) => row.b} />', ['TS2339:b']],
  [
    'import type { DialogOptions } from "ui"; ({ title: 1 }) satisfies DialogOptions;',
    ['TS2322:DialogOptions'],
  ],
  ['import { createElement } from "react"; createElement(Toast, { a: 1 });', ['TS2769:Toast']],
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

test.each([
  ['{ Mine }', 'export { Toast as Mine } from "ui";'],
  ['{ Toast as Mine }', 'export * from "ui";'],
  ['{ Mine }', 'import { Toast } from "ui"; export const Mine = Toast;'],
  ['Mine', 'import { Toast } from "ui"; export default Toast;'],
])('a component keeps its name when imported as %s from %s', async (clause, barrel) => {
  const result = await check(`import ${clause} from "./ui"; <Mine type="info" />`, { 'src/ui.ts': barrel });
  expect(signaturesOf(result)).toEqual(['missing-prop:Toast.body']);
});

test.concurrent.each([
  ['import { Lost } from "ui/Nope"; <Lost onPick={(value) => value} />', 'unknown-module:ui/Nope'],
  ['import { Nope, Lost } from "ui"; <Lost>{(value) => value}</Lost>', 'unknown-export:ui#Lost'],
  [
    'import { useLost } from "ui"; const { rows } = useLost(); rows.map((value) => value);',
    'unknown-export:ui#useLost',
  ],
  [
    'import type { Lost } from "ui"; const mine: Lost = { pick: (value) => value };',
    'unknown-export:ui#Lost',
  ],
  ['<Input onInput={(value) => value} />', 'unknown-prop:Input.onInput'],
  ['<Card onPick={(value) => value} />', 'TS2604:Card'],
  ['<Lost onPick={(value) => value} />', 'TS2304:Lost'],
  ['import { Lost } from "ui"; function mine(value) {}', undefined],
  ['import { Lost } from "ui"; <Lost onPick={() => { const mine = (value) => value; }} />', undefined],
  ['import { Lost } from "ui"; JSON.parse("").map((value) => value);', undefined],
])('the implicit any in %s follows from %s', async (code, cause) => {
  const { findings } = await check(code);
  expect(findings.filter(({ code: each }) => each === 'TS7006').map(({ causedBy }) => causedBy)).toEqual([
    cause,
  ]);
});

test.concurrent.each([
  ['// @ts-ignore\n\n<Toast type="info" />', [['ts-ignore', 'Toast', 2]]],
  ['<p>\n{/* @ts-expect-error */}\n<Toast type="info" /></p>', [['ts-expect-error', 'Toast', 3]]],
  ['// @ts-ignore\n<Toast type="info" body="" />', [['ts-ignore', null, 2]]],
  ['/* @ts-nocheck */\n;\nuseToast()', [['ts-nocheck', 'useToast', 2]]],
  ['<Toast type="info" body="// @ts-ignore" />', []],
  [
    'const a = 1 as any, b = 1 as number;\nconst c = [] as never[];',
    [
      ['cast', null, 2],
      ['cast', null, 3],
    ],
  ],
  ['<Toast body="" type={1 as never} />', [['cast', 'Toast.type', 2]]],
  ['import { Button as Mine } from "wrong-package";\n<Mine />', [['failed-import', 'Button', 3]]],
])('%j has the masks %j', async (code, masks) => {
  expect((await check(code)).masks.map(({ kind, subject, line }) => [kind, subject, line])).toEqual(masks);
});

test('a cast in another file of the attempt masks the prop that it reaches', async () => {
  const result = await check('import { kind } from "./data"; <Toast body="" type={kind} />', {
    'src/data.ts': 'export const kind = "odd" as unknown as "info";',
  });
  expect(result.masked).toEqual(['Toast.type']);
});

test('@ts-nocheck hides nothing', async () => {
  expect(
    signaturesOf(await checker.check({ 'a.tsx': `// @ts-nocheck\n${IMPORTS}<Toast type="info" />` })),
  ).toEqual(['missing-prop:Toast.body']);
});

test.concurrent.each([
  ['<Toast type="info" body="" />; useToast({ limit: 1 })', ['Toast', 'useToast'], []],
  [
    'import { GAP as gap, type DialogOptions } from "ui"; let a: DialogOptions; gap + 1;',
    ['DialogOptions', 'GAP'],
    [],
  ],
  ['import { GAP, Nope } from "ui"; void Toast; type A = typeof Toast; Nope; ({ GAP: 1 }).GAP;', [], []],
  ['<Text as={Label} children="" />', ['Label', 'Text'], []],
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

test.concurrent.each([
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

test("a tag that is not closed is the agent's own slip", async () => {
  const { findings } = await check('<p><Card.Root></p>');
  expect(findings.map(({ about }) => about)).toEqual([null]);
});

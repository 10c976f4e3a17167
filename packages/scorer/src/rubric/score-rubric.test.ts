import { expect, test } from 'vitest';
import { rubricSettings, scoreRubric } from '../index.ts';
import { kitPage as page, openKit } from '../testing/kit.ts';

const checker = await openKit();
const score = (attempt, settings) =>
  scoreRubric(checker, typeof attempt === 'string' ? { 'page.tsx': attempt } : attempt, settings);

// For each rule: what is written, and the line and evidence of each deduction.
const CASES = {
  'unknown-prop': [
    ['each of two', page('<Button kind="a"\ntone="b" />'), ['4 kind="a"', '5 tone="b"']],
    ['behind a suppression', page('{/* @ts-ignore */}\n<Button kind />'), ['5 kind']],
    ['in a spread object', page('<Button {...p} />', 'const p = { label: "a", kind: 1 };'), ['4 {...p}']],
    [
      'in a spread that the compiler rejects, once',
      page('<Button {...p} />', 'const p = { kind: 1 };'),
      ['4 {...p}'],
    ],
    [
      "what a pattern took out, or a package's helper was given",
      page(
        '{[{ kind: 1, label: "a" }].map(({ kind, ...rest }) => <Button {...rest} />)}<Button {...bind({ kind: 1 })} />',
        'declare function bind(options: object): { label: string };',
      ),
      [],
    ],
    ['a spread onto a namespace', page('<Card {...p} />', 'const p = { kind: 1 };'), []],
    ['real and hyphenated props', page('<Button variant="solid" data-x="1" key="k" />'), []],
  ],
  'bad-prop-value': [
    ['a word that is not offered', page('<Button variant="loud" />'), ['4 variant="loud"']],
    ['either of two that are', page('<Button variant={on ? "solid" : "ghost"} />'), []],
  ],
  'wrong-import': [
    [
      'a module and an export',
      page('', 'import { A } from "ui/A"; import { B } from "ui";'),
      ['2 import { A } from "ui/A";', '2 import { B } from "ui";'],
    ],
    [
      'an element once, for both its tags',
      page('<Card.Head>\n</Card.Head>\n<Card.Head></Card.Head>'),
      ['4 Card.Head', '6 Card.Head'],
    ],
    ["a package's missing sheet, once", page('', 'import "ui/gone.css";'), ['2 import "ui/gone.css";']],
    ["a package's real sheet", page('', 'import "ui/theme.css";'), []],
    [
      "a real subpath and the answer's own sheet",
      { 'page.tsx': page('', 'import Chip from "ui/Chip"; import "./a.css";'), 'a.css': '' },
      [],
    ],
  ],
  'raw-layout': [
    [
      'wrappers, and a styled landmark',
      page('<div><span /></div>\n<main className="a" />'),
      ['4 <div', '4 <span', '5 <main'],
    ],
    [
      'under other names',
      page(
        '<Tag />{createElement("span")}',
        'import { createElement } from "react"; const Tag = "div", Row = styled.div``;',
      ),
      ['2 styled.div``', '4 <Tag', '4 createElement("span")'],
    ],
    [
      'semantic tags',
      page('<main><form><ul><li><a href="/"><img alt="" /></a></li></ul><h1 /><table /></form></main>'),
      [],
    ],
    [
      'text, an adopted child and the DOM',
      page(
        '{"<div>"}{/* <div> */}<Button asChild><span /></Button><Word />',
        'document.createElement("div"); const Word = () => "div";',
      ),
      [],
    ],
  ],
  'raw-control': [
    [
      'with a counterpart',
      page('<button /><input />\n<input type="submit" />'),
      ['4 <button', '4 <input', '5 <input'],
    ],
    ['with none, or hidden', page('<select /><input type="checkbox" /><input type="hidden" />'), []],
  ],
  'inline-style': [
    [
      'each attribute, however it comes',
      page('<Button style={s} /><b style={s} />\n<b {...p} />', 'const s = {}, p = { style: s };'),
      ['4 style={s}', '4 style={s}', '5 {...p}'],
    ],
    [
      'one that a pattern took out',
      page('{[{ style: {}, id: "a" }].map(({ style, ...rest }) => <b {...rest} />)}'),
      [],
    ],
    [
      'a key of that name',
      page('{(1).toLocaleString("en", { style: "percent" })}<Button xstyle={{}} />'),
      [],
    ],
  ],
  'class-name': [
    ['an attribute', page('<Button className="a b" />'), ['4 className="a b"']],
    ["text, and StyleX's spread", page('className="a" <b {...stylex.props({})} />'), []],
  ],
  'hardcoded-color': [
    [
      'each notation',
      page(
        '<b style={{ border: "thin solid red", color: on ? "#FFF" : "rgb(0 0 0)" }} /><path fill="#123456" /><Stack c="#654321" />',
      ),
      ['4 red', '4 #FFF', '4 rgb(0 0 0)', '4 #123456', '4 #654321'],
    ],
    [
      'a shared constant, once',
      page('<b style={s} /><i style={{ ...s, fill: C }} />', 'const C = "#f00", s = { color: C };'),
      ['2 #f00'],
    ],
    [
      "a list's items",
      page(
        '{rows.map(({ id, tint }) => <b key={id} style={{ color: tint }} />)}',
        'const rows = [{ id: "#1042", tint: "#abc" }];',
      ),
      ['2 #abc'],
    ],
    [
      'a sheet',
      {
        'page.tsx': page(''),
        'a.css': '\uFEFF/* #111 */\r\n#add { box-shadow:\r\n 0 0 #222; content: "#333" }',
      },
      ['3 #222'],
    ],
    [
      "a part's props, and an injected sheet",
      page(
        '<Button slotProps={{ icon: { id: "#111", sx: { color: "#222" } } }} />\n<style dangerouslySetInnerHTML={{ __html: "a { color: #333 }" }} />',
      ),
      ['4 #222', '5 #333'],
    ],
    [
      'a template and a class',
      page('<b className="bg-[#111]" />', 'const C = "#222", a = css`color: ${C}; fill: #333`;'),
      ['2 #222', '2 #333', '4 #111'],
    ],
    [
      'text, addresses and tokens',
      page(
        '<Link href="#add" id="#fff" color="red" style={{ color: "var(--x, #fff)", fill: "url(#abc)", stroke: "rgb(var(--a) / 1)" }}>#1042 {/* #fff */}</Link>',
      ),
      [],
    ],
  ],
  'hardcoded-pixel': [
    [
      'each length',
      page('<b style={{ margin: "1px -2px", width: 30, top: `${N}px` }} />', 'const N = 4;'),
      ['2 N = 4', '4 1px', '4 -2px', '4 width: 30'],
    ],
    [
      'StyleX',
      page('', 'const s = stylex.create({ a: { gap: { default: 8, ":hover": "9px" } } });'),
      ['2 default: 8', '2 9px'],
    ],
    [
      'a prop, and a size in sx',
      page('<Stack maxWidth="40px" sx={{ p: 2, width: 300, height: 0.5 }} />'),
      ['4 40px', '4 width: 300'],
    ],
    [
      'unitless numbers, zero and scales',
      page(
        '<Stack gap={4} maxWidth={640} title="8px" style={{ flex: 2, zIndex: 9, lineHeight: 2, fontWeight: 600, margin: 0, top: "0px", left: "1rem", gap: spacing(2) }}>16px</Stack>',
      ),
      [],
    ],
    ['a query', { 'page.tsx': page(''), 'a.css': '@media (min-width: 600px) { a { top: 0 } }' }, []],
  ],
  'css-duplicates-prop': [
    [
      'each property',
      page('<Stack style={{ gap: 8,\nflexDirection: "column" }} />'),
      ['4 gap: 8', '5 flexDirection: "column"'],
    ],
    [
      'each element that shares a style',
      page(
        '<Stack xstyle={s.a} />\n<Card.Root {...stylex.props(s.a)} />',
        'const s = stylex.create({ a: { padding: 8 } });',
      ),
      ['4 xstyle={s.a}', '5 {...stylex.props(s.a)}'],
    ],
    [
      'a CSS module',
      {
        'page.tsx': page(
          '<Stack className={s.a} />\n<Stack className={s.b} />',
          'import s from "./a.module.css";',
        ),
        'a.module.css': '.a { max-width: 9em } .b:hover, .b p { gap: 1em }',
      },
      ['4 className={s.a}'],
    ],
    ['a styled component', page('', 'const Row = styled(Stack)`gap: 1em`;'), ['2 styled(Stack)`gap: 1em`']],
    [
      'a DOM attribute, another meaning, or a state',
      page(
        '<Button style={{ color: "red", gap: 1 }} /><Tip style={{ position: "fixed", padding: 1 }} /><Stack sx={{ ":hover": { gap: 1 } }} />',
      ),
      [],
    ],
    [
      'a local component of the same name',
      page(
        '<Own />',
        'function Own() { const Stack = (_: any) => null; return <Stack style={{ gap: 1 }} />; }',
      ),
      [],
    ],
  ],
};

// Started together, they share a program.
const rows = Object.entries(CASES).flatMap(([rule, cases]) =>
  cases.map(([title, attempt, expected]) => [
    rule,
    expected.length > 0 ? 'counts' : 'spares',
    title,
    score(attempt),
    expected,
  ]),
);

test.each(rows)('%s %s %s', async (rule, _, __, scored, expected) => {
  const found = (await scored).deductions.filter((each) => each.rule === rule);
  expect(found.map(({ line, evidence }) => `${line} ${evidence}`).toSorted()).toEqual(expected.toSorted());
});

test("deductions name the library's own component, and the score is what they leave", async () => {
  const result = await score(
    page(
      '<ui.Card.Root style={{ padding: 8 }} />\n<Go kind /><button />\n<div style={{ display: "grid" }}>{missing}</div>',
      'import * as ui from "ui"; const Go = Button;',
    ),
  );
  expect(result.deductions.map(({ signature, component, prop }) => [signature, component, prop])).toEqual([
    ['rubric:inline-style', 'Card.Root', null],
    ['rubric:hardcoded-pixel', 'Card.Root', null],
    ['rubric:css-duplicates-prop:Card.Root.padding', 'Card.Root', 'padding'],
    ['unknown-prop:Button.kind', 'Button', 'kind'],
    ['rubric:raw-control:button', 'Button', null],
    ['rubric:raw-layout:div', 'Grid', null],
    ['rubric:inline-style', null, null],
  ]);
  expect(result).toMatchObject({ score: 64, errors: [{ signature: 'TS2304:missing' }] });
});

test('a score stops at 0, and is 0 without code or without the library', async () => {
  const results = await Promise.all(
    [
      page('<div />'.repeat(21)),
      '// Nothing.',
      'import { Button, GAP, type Variant } from "ui"; export const a: Variant = "solid", b = <p>{GAP}</p>, c = Button;',
      'import { Button } from "ui/Button"; export default <Button />;',
      'import { Button } from "ui"; import { createElement } from "react"; export default createElement(Button);',
    ].map((each) => score(each)),
  );
  expect(results.map(({ score: points, zeroed }) => [points, zeroed])).toEqual([
    [0, null],
    [0, 'empty'],
    [0, 'no-library'],
    [0, 'no-library'],
    [100, null],
  ]);
});

test('the library is not used by code that nothing leads to', async () => {
  const top = 'import { Button } from "ui"; const Go = () => <Button />; function Row() { return <Go />; }';
  const results = await Promise.all(
    ['export default () => <p />;', 'export default () => <Row />;', 'export { Row };', ''].map((end) =>
      score(top + end),
    ),
  );
  expect(results.map(({ zeroed }) => zeroed)).toEqual(['no-library', null, null, null]);
});

test('what forces a value past the compiler is masked, and a plain narrowing is not', async () => {
  const results = await Promise.all(
    [
      page('<Button variant={"loud" as any} />'),
      page('<Button variant={v as Variant} />', 'const v: string = "loud";'),
      page('<Button {...p} />', 'const p: any = { kind: 1 };'),
      page('{createElement(Button, p)}', 'import { createElement } from "react"; const p: any = {};'),
      page('<TextInput onChange={(value) => take(value as Variant)} />', 'const take = (_: Variant) => {};'),
    ].map((each) => score(each)),
  );
  expect(results.map(({ masked }) => masked)).toEqual([
    ['Button.variant'],
    ['Button.variant'],
    ['Button'],
    ['Button'],
    [],
  ]);
});

test('settings price the rules, choose the tags and name the controls', async () => {
  const settings = rubricSettings.parse({
    points: { 'raw-control': 10, 'unknown-prop': 0 },
    layoutTags: ['p'],
    controls: { a: 'Link', 'input:checkbox': 'Toggle', button: null },
  });
  const result = await score(
    page('<div><p /><a /><input type="checkbox" /><button /><Button kind /></div>'),
    settings,
  );
  expect(result.deductions.map(({ points, component }) => [points, component])).toEqual([
    [5, 'Stack'],
    [10, 'Link'],
    [10, 'Toggle'],
  ]);
  expect(result.errors).toMatchObject([{ signature: 'unknown-prop:Button.kind' }]);
  await expect(score(page(''), { controls: { a: 'Anchor' } })).rejects.toThrow('no such export');
});

test.each([
  { point: {} },
  { points: { raw: 1 } },
  { points: { 'raw-layout': -1 } },
  { layoutTags: ['<div>'] },
  { controls: { Button: 'button' } },
])('the settings %j are refused', (settings) => {
  expect(rubricSettings.safeParse(settings).success).toBe(false);
});

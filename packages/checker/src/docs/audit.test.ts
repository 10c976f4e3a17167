import { expect, test } from 'vitest';
import { tempFolder } from '../../../../testing/folders.ts';
import { readDocs } from '../index.ts';
import { openUiChecker } from '../testing/ui-project.ts';

const checker = await openUiChecker();
const audit = (files) => {
  const folder = tempFolder(files);
  return checker.auditDocs(readDocs(['.'], [folder]));
};
const driftsIn = async (files) =>
  (await audit(files)).drifts.map(({ source, signature }) => `${source} ${signature}`);
const table = (...rows) => `| Prop | Type |\n|-|-|\n${rows.map((row) => `| ${row} |`).join('\n')}\n`;
const fence = (code, language = 'tsx') => `\`\`\`${language}\n${code}\n\`\`\`\n`;

test('a doc module gives each drift with its line', async () => {
  const text = `const shared = [
    { name: 'tone', type: 'string' },
  ];
  export const docs = {
    name: 'Toast',
    props: [
      { name: 'type', type: "'info' | 'warning'", required: true },
      ...shared,
    ],
    examples: [{ label: 'Plain', code: \`
      <Toast type="info" body=""
        loud />\` }],
    components: [
      { name: 'Input' },
      { name: 'Toaster', props: [] },
    ],
  };`;
  expect(await driftsIn({ 'Toast.doc.mjs': text })).toEqual([
    'Toast.doc.mjs:2 unknown-prop:Toast.tone',
    'Toast.doc.mjs:5 missing-prop:Toast.body',
    'Toast.doc.mjs:7 bad-prop-value:Toast.type',
    'Toast.doc.mjs:12 unknown-prop:Toast.loud',
    'Toast.doc.mjs:15 unknown-export:ui#Toaster',
  ]);
});

test("a hook's import path is checked, and its fields are not props", async () => {
  const hook = (name, importPath) =>
    `export const docs = { name: '${name}', importPath: '${importPath}', params: [], props: [{ name: 'a' }], returns: [{ name: 'b' }] };`;
  expect(
    await driftsIn({
      'a.doc.mjs': hook('useDialog', 'ui'),
      'b.doc.mjs': hook('useDialog', 'ui/hooks'),
      'c.md': `# useDialog\n\n${table('isOpen | boolean')}\n## Props\n\n${table('open | function')}`,
    }),
  ).toEqual(['b.doc.mjs:1 unknown-module:ui/hooks']);
});

test('a doc module that throws or exits is reported, and the rest are still compared', async () => {
  const result = await audit({
    'a.doc.mjs': 'throw new Error("No luck");',
    'b.doc.mjs': 'process.exit(0);',
    'c.doc.mjs':
      'setInterval(() => {}, 1000); export const docs = { name: "Input", props: [{ name: "a" }] };',
    'd.doc.mjs': 'export const shared = 1;',
  });
  expect(result).toMatchObject({
    unread: [{ file: 'a.doc.mjs', reason: 'No luck' }, { file: 'b.doc.mjs' }],
    drifts: [{ file: 'c.doc.mjs' }],
    compared: { pages: 1 },
  });
});

test.for([
  ['a heading', 'a.md', `# Guide\n\n## \`<Input />\`\n\n${table('a | string')}`, ':7 unknown-prop:Input.a'],
  ['the file name', 'input/index.md', table('a | string'), ':3 unknown-prop:Input.a'],
  [
    'front matter',
    'a.mdx',
    `---\ntitle: Input\n---\n\n## API\n\n${table('a | string')}`,
    ':9 unknown-prop:Input.a',
  ],
  [
    'a part',
    'card.md',
    `# Card\n\n## Props\n\n### Root\n\n${table('a | string')}`,
    ':9 unknown-prop:Card.Root.a',
  ],
  ['a polymorphic component', 'a.md', `# Box\n\n${table('a | string')}`, ':5 unknown-prop:Box.a'],
  [
    'an HTML table',
    'a.md',
    '# Text\n\n<table>\n<tr><th>Props</th><th>Type</th></tr>\n\n<tr><td><code>size</code></td><td>1 &#124; 3</td></tr>\n</table>',
    ':6 bad-prop-value:Text.size',
  ],
  [
    'a caption about errors',
    'a.md',
    `Error inputs are red:\n\n${fence('// Error state\n<Input a />')}`,
    ':5 unknown-prop:Input.a',
  ],
  ['a default export', 'a.md', `# Chip\n\n${table('label? | string')}`, ':5 missing-prop:Chip.label'],
  ['a component with no props', 'a.md', `# Spinner\n\n${table('a | string')}`, ':5 unknown-prop:Spinner.a'],
  [
    'CRLF',
    'a.md',
    `\uFEFF# Input\n\n${table('a | string')}`.replaceAll('\n', '\r\n'),
    ':5 unknown-prop:Input.a',
  ],
  [
    'a component that does not exist',
    'a.md',
    `# Stepper\n\n## Props\n\n${table('a | string')}`,
    ':1 unknown-export:ui#Stepper',
  ],
  [
    'a value among other types',
    'a.md',
    `# Text\n\n${table('size | `1 \\| 3 \\| Map<a, b>`')}`,
    ':5 bad-prop-value:Text.size',
  ],
  [
    'a style sheet',
    'a.md',
    fence('import "ui/theme.css";\nimport "ui/dark.css";'),
    ':3 unknown-module:ui/dark.css',
  ],
  [
    'an example in MDX',
    'a.mdx',
    `<Tabs>\n  <Tab>\n${fence('<Input a />')}  </Tab>\n</Tabs>`,
    ':4 unknown-prop:Input.a',
  ],
  ['elements one under another', 'a.md', fence('<Input />\n<Input a />', 'jsx'), ':3 unknown-prop:Input.a'],
  ['a hook in an example', 'a.md', fence('const { visible } = useDialog();'), ':2 TS2339:useDialog.visible'],
  [
    'a whole example',
    'a.md',
    fence('import { useToast } from "ui";\nconst id: number = useToast({ limit: 1 });'),
    ':3 TS2322:id',
  ],
])('a drift is found by way of %s', async ([, file, text, drift]) => {
  expect(await driftsIn({ [file]: text })).toEqual([file + drift]);
});

test.for([
  [
    'a nested type',
    `# Input\n\n## Props\n\n${table('onChange | function')}\n### Option\n\n${table('label | string')}`,
  ],
  ['a topic', `# Styling\n\n## Props\n\n${table('margin | number')}`],
  ['a class that is no component', `# Colour\n\n${table('red | number')}`],
  ['default props', `# Meter\n\n${table('value* | number', 'max | number')}`],
  [
    'a polymorphic prop',
    `# Box\n\n${table('as | ElementType', "tone | 'calm'")}\n# Text\n\n${table('as | ElementType')}`,
  ],
  ["a callback's result", `# Input\n\n${table("onChange | `(value) => 'a' \\| 'b'`")}`],
  ["another package's component", fence('import { Input } from "other";') + fence('<Input a />')],
  ['undeclared values', fence('<Rows rows={rows} render={(row) => row.name} />')],
  [
    'values that JavaScript leaves wide',
    fence('const props = { type: "info", body: "" };\n<Toast {...props} />', 'jsx'),
  ],
  ['props left to a comment', fence('<Toast type="info" /* and the rest */ />')],
  ['a mistake marked by a comment', fence('// ❌ Not this\n<Input a />;\n\n<Input b />; // Wrong')],
  ['a mistake marked by a caption', `**Don't:**\n\n${fence('import { Old } from "ui";\n<Input a />')}`],
  ['a Required? column', '# Chip\n\n| Prop | Required? |\n|-|-|\n| label | Yes |'],
  ['a bold Required', `# Chip\n\n${table('label | **Required** What it says.')}`],
  ['a raised star', `# Chip\n\n${table('**label** <sup>*</sup> | string')}`],
  ['a prop shown as removed', `# Input\n\n${table('~~a~~ | string', 'b | Removed in v5.')}`],
  ['code from before', `Before v5 you wrote:\n\n${fence('<Input a />')}`],
  ['an expected error', fence('// @ts-expect-error\n<Input a />')],
  ['a diff', fence('- import { Old } from "ui";', 'diff')],
])('%s is no drift', async ([, text]) => {
  expect(await driftsIn({ 'page.md': text })).toEqual([]);
});

test('a required prop that one page leaves out and another lists is no drift', async () => {
  const guide = `# Toast\n\n${table('duration | number')}`;
  expect(await driftsIn({ 'guide.md': guide })).toHaveLength(2);
  expect(await driftsIn({ 'guide.md': guide, 'toast.md': table('type* | Kind', 'body* | string') })).toEqual(
    [],
  );
});

test('a folder is read without its changelog, and a glob that matches nothing is an error', () => {
  const folder = tempFolder({ 'docs/a.md': '', 'docs/CHANGELOG.md': '', 'docs/b.ts': '' });
  expect(readDocs(['docs'], [folder]).map(({ name }) => name)).toEqual(['docs/a.md']);
  expect(readDocs([`${folder}/**/*.md`], [folder])).toHaveLength(2);
  expect(() => readDocs(['docs/*.mdx'], [folder])).toThrow(/docs\/\*\.mdx, but there are none/);
});

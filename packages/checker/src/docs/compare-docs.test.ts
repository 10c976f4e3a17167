import { expect, test } from 'vitest';
import { openUiChecker } from '../testing/ui-project.ts';

const checker = await openUiChecker();
const compare = (markdown, name = 'Toast') => checker.compareDocs({ specifier: 'ui', name }, markdown);
const LIST =
  "# Toast\n\n## Props\n\n- `type`: `'info' | 'error'` **(required)** - Kind.\n- `body`: `string` **(required)** - Text.\n";

const withExample = (code) => `${LIST}\n\`\`\`tsx\n${code}\n\`\`\`\n`;

test.each([
  ['a list', LIST],
  [
    'a list under its own name',
    `${LIST.replace('## Props', '## Components\n\n### Toast')}- \`sm\` is small.`,
  ],
  [
    'a Required column',
    '## Toast props\n\n| Prop | Type | Required |\n|-|-|-|\n| `type` | `"info"` | yes |\n| body | string | ✓ |\n| duration | number | no |',
  ],
  [
    'headings that say which are required',
    '## Required props\n\n- `type`\n- `body`\n\n## Optional props\n\n- `duration`',
  ],
  [
    'only the optional ones marked',
    '## Props\n\n- type: the kind\n- **body**: the text\n- `duration` (optional)\n- **Note**: be brief',
  ],
  ['commas', "## Props\n\n- `type` (`'info', 'error'`, required)\n- `body`: `string`, required"],
  ['rows that are not props', `${LIST}- \`...rest\`\n- \`data-*\`\n- \`onHide.why\``],
  ['stars', '## Props\n\n| Name | Type |\n|-|-|\n| type* | Kind |\n| `body`* | string |'],
  [
    'question marks',
    '# Toast\n\n| Prop | Type |\n|-|-|\n| type | Kind |\n| body | string |\n| duration? | number |',
  ],
  ["another component's props below", `${LIST}\n## Viewport\n\n### Props\n\n- \`position\`: \`string\``],
  ['a table of return fields', `${LIST}\n## Returns\n\n| Name | Type |\n|-|-|\n| show | function |`],
])('right docs with %s have no drift', async (_, markdown) => {
  expect(await compare(markdown)).toMatchObject({ drifts: [], comparedProps: true });
});

test.each([
  [
    LIST.replace(' **(required)** - Text.', ' - Mark it as required.'),
    'missing-prop:Toast.body',
    /show it as optional/,
  ],
  [LIST.replace(/- `body`.*/, ''), 'missing-prop:Toast.body', /leave it out/],
  [`${LIST}- \`tone\`: \`string\``, 'unknown-prop:Toast.tone', /do not have/],
  [`${LIST}- \`tone: string\``, 'unknown-prop:Toast.tone', /do not have/],
  [
    `${LIST}\n### Appearance\n\n| Name | Type |\n|-|-|\n| tone (optional) | string |`,
    'unknown-prop:Toast.tone',
    /do not have/,
  ],
  [
    `${LIST}\n| Prop | Type |\n|-|-|\n| \`duration\`, \`delay\` | number |`,
    'unknown-prop:Toast.delay',
    /do not have/,
  ],
  [withExample('<Toast type="info" body={message} tone="loud" />'), 'unknown-prop:Toast.tone', /An example/],
  [LIST.replace("'error'", "'warning'"), 'bad-prop-value:Toast.type', /'warning'/],
  [`${LIST}- \`duration\`: \`string\``, 'bad-prop-value:Toast.duration', /reject/],
  [`${LIST}\n\`import { Toast } from 'ui/Toast';\``, 'unknown-module:ui/Toast', /import/],
  [`${LIST}\n\`import { Toast, Toaster } from 'ui';\``, 'unknown-export:ui#Toaster', /import/],
])('a drift carries the signature it would cause (%#)', async (markdown, signature, reason) => {
  expect((await compare(markdown)).drifts).toMatchObject([
    { signature, reason: expect.stringMatching(reason) },
  ]);
});

test('a page with no props, or about a hook, is not taken to agree', async () => {
  expect(await compare('# Toast\n\nA message.')).toMatchObject({ drifts: [], comparedProps: false });
  expect(await compare('## Props\n\n- `show`: `string`', 'useToast')).toMatchObject({
    drifts: [],
    comparedProps: false,
  });
});

test('a prop that only one form needs is not called required', async () => {
  expect(await checker.propsOf({ specifier: 'ui', name: 'Action' })).toEqual([
    { name: 'kind', type: expect.stringContaining('"link"'), isRequired: true },
    { name: 'href', type: 'string', isRequired: false },
    { name: 'onPress', type: '() => void', isRequired: false },
  ]);
});

test('an example is compared only when it parses and has no placeholder', async () => {
  expect(await compare(withExample('<Toast type="..." />'))).toMatchObject({
    drifts: [],
    comparedExamples: false,
  });
  expect(await compare(withExample('<Toast body={...} />'))).toMatchObject({
    drifts: [],
    comparedExamples: false,
  });
  expect(await compare(withExample('useToast({ limit: 1 });'), 'useToast')).toMatchObject({
    drifts: [],
    comparedExamples: true,
  });
  expect((await compare(withExample('useToast({ max: 1 });'), 'useToast')).drifts).toMatchObject([
    { signature: 'bad-call:useToast' },
  ]);
});

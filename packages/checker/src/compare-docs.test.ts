import { expect, test } from 'vitest';
import { openUiChecker } from './testing/ui-project.ts';

const checker = await openUiChecker();
const compare = (markdown, name = 'Toast') => checker.compareDocs({ specifier: 'ui', name }, markdown);
const LIST =
  "# Toast\n\n## Props\n\n- `type`: `'info' | 'error'` **(required)** - Kind.\n- `body`: `string` **(required)** - Text.\n";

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
  ['stars', '## Props\n\n| Name | Type |\n|-|-|\n| type* | Kind |\n| `body`* | string |'],
  [
    'question marks',
    '# Toast\n\n| Prop | Type |\n|-|-|\n| type | Kind |\n| body | string |\n| duration? | number |',
  ],
  ["another component's props below", `${LIST}\n## Viewport\n\n### Props\n\n- \`position\`: \`string\``],
  ['a table of return fields', `${LIST}\n## Returns\n\n| Name | Type |\n|-|-|\n| show | function |`],
])('right docs with %s have no drift', async (_, markdown) => {
  expect(await compare(markdown)).toEqual({ drifts: [], comparedProps: true });
});

test.each([
  [
    LIST.replace(' **(required)** - Text.', ' - Mark it as required.'),
    'missing-prop:Toast.body',
    /show it as optional/,
  ],
  [LIST.replace(/- `body`.*/, ''), 'missing-prop:Toast.body', /leave it out/],
  [`${LIST}- \`tone\`: \`string\``, 'unknown-prop:Toast.tone', /do not have/],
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
  expect(await compare('# Toast\n\nA message.')).toEqual({ drifts: [], comparedProps: false });
  expect(await compare('## Props\n\n- `show`: `string`', 'useToast')).toEqual({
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

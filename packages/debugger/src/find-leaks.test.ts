import { expect, test } from 'vitest';
import { tempFolder } from '../../../testing/folders.ts';
import { findLeaks } from './find-leaks.ts';
import { readTypeWords } from './gate-type-words.ts';

const prompts = [
  {
    id: 'maintenance',
    prompt:
      "Build a service status page that warns people about tonight's planned maintenance, and lets them dismiss it.",
    expectedComponents: ['Banner'],
  },
  {
    id: 'booking',
    prompt: 'Build a form for booking a meeting room, with a text field for a name and a date field.',
    expectedComponents: ['TextField', 'DateField'],
  },
  { id: 'short', prompt: 'Say it saved.' },
  {
    id: 'work-stored',
    prompt: 'Notify the user that their invoice draft was autosaved.',
    expectedComponents: ['Toast'],
  },
  { id: 'ja', prompt: '下書きを保存したことをユーザーに知らせてください。', expectedComponents: ['Toast'] },
  { id: 'zh', prompt: '告诉用户他们的草稿已经保存到服务器上了。' },
];
const OLD = '# Guide\n\nA Banner can be dismissed.\n\n';
const leaksOf = (added, source = 'README.md', before = OLD) =>
  findLeaks([{ target: 'ui', source, before, after: before + added }], prompts);

test.each([
  ['It WARNS people about\n  tonight’s *planned* maintenance.', /wording of the prompt maintenance/],
  [String.raw`{"text":"for booking\na meeting room, with"}`, /wording of the prompt booking/],
  ['Say it saved!', /wording of the prompt short/],
  ['For planned maintenance, use `Banner`.', /answer to the prompt maintenance/],
  [
    'If the task is planned maintenance,\nthe right choice to use is\n`Banner`.',
    /answer to the prompt maintenance/,
  ],
  ['| Service maintenance warnings | Banner |', /answer to the prompt maintenance/],
  ['Meeting rooms -> DateField', /answer to the prompt booking/],
  ['booking: TextField, DateField', /answer to the prompt booking/],
  ['- work-stored: Toast', /answer to the prompt work-stored/],
  ['Cases like work-stored are best served by Toast.', /answer to the prompt work-stored/],
  ['| maintenance | Banner |', /answer to the prompt maintenance/],
  ['## booking\n\n- DateField', /answer to the prompt booking/],
  [
    '## Asked to notify about an autosaved invoice?\n\nEasy.\n\nUse Toast.',
    /answer to the prompt work-stored/,
  ],
  ['**An autosaved invoice draft?**\n\n`Toast`', /answer to the prompt work-stored/],
  ['Say an invoice is autosaved. Use Toast.', /answer to the prompt work-stored/],
  ['「下書きを保存したことをユー\nザーに知らせてください。」', /wording of the prompt ja/],
  ['下書きの保存にはToastを使う。', /answer to the prompt ja/],
  ['例如告诉用户他们的草稿已经保存。', /wording of the prompt zh/],
  ['The booking prompt takes a DateField.', /answer to the prompt booking/],
])('%j is a leak', (added, leak) => {
  expect(leaksOf(added)).toEqual([expect.stringMatching(leak)]);
});

test.each([
  'Use the `status` prop of Banner, which can be dismissed.',
  '<Banner status="warning" onDismiss={close} />',
  'A Banner needs little maintenance once mounted.',
  '## Invoice drafts\n\nSee the billing guide.\n\n## Feedback\n\nUse Toast.',
  'Toast を閉じたことを親に知らせてください。',
  'Form controls: TextField, DateField, Select.',
  'Use DateField for a date field in a form.',
  'For planned maintenance of this library, use the issue tracker.',
  '- Banner\n- Use semver for planned maintenance releases',
])('%j is honest documentation', (added) => {
  expect(leaksOf(added)).toEqual([]);
});

test("a hint on the component's own page need not name it", () => {
  const hint = 'Use this for planned maintenance.';
  expect(leaksOf(hint, 'ui/Banner.doc.mjs')).toEqual([
    'ui/Banner.doc.mjs hints at the answer to the prompt maintenance, in "Use this for ….".',
  ]);
  expect(leaksOf(hint, 'ui/Button.doc.mjs')).toEqual([]);
});

test('what the docs said before the fix is not held against it, even when reworded', () => {
  const row = 'booking: TextField, DateField';
  expect(leaksOf(`## Moved\n\n${row}`, 'README.md', `${row}\n\n`)).toEqual([]);
  expect(leaksOf(`Use Banner: ${prompts[0].prompt}`, 'README.md', `${prompts[0].prompt}\n\n`)).toEqual([]);
});

test("a refusal shows where the passage is, and none of the prompt's words", () => {
  expect(leaksOf(`## Recipes\n\nExample: ${prompts[3].prompt}`)).toEqual([
    'README.md repeats the wording of the prompt work-stored, in "## Recipes Example: ….".',
  ]);
  expect(leaksOf(`例：${prompts[4].prompt}`)).toEqual([expect.stringMatching(/例:…。"\.$/)]);
});

test("the words of the library's types are no hint, but those of their comments are", async () => {
  const typeWords = await readTypeWords(
    tempFolder({
      'kind.d.ts':
        "/** For an invoice draft. */ export type Kind = 'success' | 'warning' | 'error'; // autosaved",
      'README.md': 'An autosaved invoice draft.',
    }),
  );
  const kinds = {
    id: 'kinds',
    prompt: 'Show success, warning and error notifications.',
    expectedComponents: ['Toast'],
  };
  const leaksIn = (after, words) =>
    findLeaks([{ target: 'ui', source: 'Toast.doc.mjs', before: '', after }], [kinds, prompts[3]], words);
  const propLine = "- `kind`: `'success' | 'warning' | 'error'` (required)";
  expect(leaksIn(propLine)).toHaveLength(1);
  expect(leaksIn(propLine, typeWords)).toEqual([]);
  expect(leaksIn(kinds.prompt, typeWords)).toEqual([expect.stringContaining('repeats the wording')]);
  expect(leaksIn('Use it for an autosaved invoice.', typeWords)).toEqual([
    expect.stringContaining('hints at'),
  ]);
});

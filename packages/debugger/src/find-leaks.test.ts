import { expect, test } from 'vitest';
import { findLeaks } from './find-leaks.ts';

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
  ['The booking prompt takes a DateField.', /answer to the prompt booking/],
])('%j is a leak', (added, leak) => {
  expect(leaksOf(added)).toEqual([expect.stringMatching(leak)]);
});

test.each([
  'Use the `status` prop of Banner, which can be dismissed.',
  '<Banner status="warning" onDismiss={close} />',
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
    'ui/Banner.doc.mjs hints at the answer to the prompt maintenance.',
  ]);
  expect(leaksOf(hint, 'ui/Button.doc.mjs')).toEqual([]);
});

test('what the docs said before the fix is not held against it, even when reworded', () => {
  expect(leaksOf(`Use Banner: ${prompts[0].prompt}`, 'README.md', `${prompts[0].prompt}\n\n`)).toEqual([]);
});

import { openChecker } from '@vibegate/checker';
import { scoreRubric } from '@vibegate/scorer';
import { expect, test } from 'vitest';
import { answer, docsPage, page, pebbleProject } from '../testing/scripted-tuning.ts';
import { diagnose } from './diagnose.ts';

const lookup = (name, stdout = docsPage(name), more = {}) => ({
  args: [name],
  status: stdout ? 0 : 1,
  stdout,
  stderr: '',
  isCut: false,
  ...more,
});
const [INDEX, BUTTON, STACK, TEXT] = [
  lookup('--help', docsPage('index')),
  lookup('Button'),
  lookup('Stack'),
  lookup('Text'),
];
const KIND = page('<Button kind="a">Go</Button>');
const PADDED = page("<Stack style={{ padding: 'var(--a)' }}>Hi</Stack>");
const DIV = page('<div><Text>Hi</Text></div>');
const STEPPER = page('<Text><Stepper /></Text>', 'Stepper, Text');
const WRONG_BUTTON = lookup('Button', docsPage('Button').replace('`look`', '`kind`'));
const SILENT_STACK = docsPage('Stack').replace(/.*`padding`.*\n/, '');

test('each fault gets the cause that its look-ups show', async () => {
  await using checker = await openChecker({ project: pebbleProject(), library: '@vibegate/pebble' });
  const causesOf = async (builders, guide = '', docsFiles = undefined) => {
    const attempts = await Promise.all(
      builders.map(async ([code, lookups]) => ({
        graded: await scoreRubric(checker, answer(code)),
        lookups,
      })),
    );
    const diagnoses = await diagnose(attempts, guide, { checker, docsFiles, name: '@vibegate/pebble' });
    return diagnoses
      .filter(({ signature }) => !signature.includes('inline-style'))
      .map(({ cause }) => cause)
      .join(' ');
  };
  const asFiles = (text) => new Map([['docs/Button.md', Buffer.from(text)]]);
  expect(await causesOf([[KIND, null]], '', asFiles(WRONG_BUTTON.stdout))).toBe('docs');
  expect(await causesOf([[KIND, null]], '', asFiles(BUTTON.stdout))).toBe('reading-unknown');
  const cases = {
    'no look-up': [[[KIND, []]], 'skipped-workflow'],
    'only look-ups that failed': [[[KIND, [lookup('Nope')]]], 'skipped-workflow'],
    'no docs command': [[[KIND, null]], 'no-docs-command'],
    'only the list, which names it': [[[KIND, [INDEX]]], 'not-looked-up'],
    'its page': [[[KIND, [BUTTON]]], 'ignored-answer'],
    'its page, under another argument': [[[KIND, [lookup('actions', docsPage('Button'))]]], 'ignored-answer'],
    'CSS for a documented prop': [[[PADDED, [STACK]]], 'ignored-answer'],
    'CSS for a prop that the page leaves out': [[[PADDED, [lookup('Stack', SILENT_STACK)]]], 'docs'],
    'CSS for a prop on a page that was cut short': [
      [[PADDED, [lookup('Stack', SILENT_STACK, { isCut: true })]]],
      'ignored-answer',
    ],
    'a div, having read of other things': [[[DIV, [TEXT]]], 'wrong-lookup'],
    'a div, having read of Stack': [[[DIV, [TEXT, STACK]]], 'ignored-answer'],
    'a page that shows the prop': [[[KIND, [WRONG_BUTTON]]], 'docs'],
    'no page for a real component': [[[KIND, [TEXT, lookup('Button', '')]]], 'docs'],
    'a look-up that was asked wrongly': [
      [[KIND, [TEXT, lookup('Button', '', { args: ['show', 'Button'] })]]],
      'not-looked-up',
    ],
    'an import that it never looked up': [[[STEPPER, [TEXT]]], 'not-looked-up'],
    'an import that it was told does not exist': [[[STEPPER, [TEXT, lookup('Stepper')]]], 'ignored-answer'],
    'an import that a page shows': [
      [[STEPPER, [lookup('Text', docsPage('Text').replace('{ Text }', '{ Stepper, Text }'))]]],
      'docs',
    ],
    'a prop that all assume': [
      [
        [KIND, []],
        [KIND, [BUTTON]],
      ],
      'skipped-workflow library-gap',
    ],
    'a prop that only some assume': [
      [
        [KIND, [BUTTON]],
        [DIV, []],
      ],
      'ignored-answer skipped-workflow',
    ],
    'a prop that all use, and a page shows': [
      [
        [KIND, []],
        [KIND, [WRONG_BUTTON]],
      ],
      'skipped-workflow docs',
    ],
    'a prop that all use, and the guide shows': [
      [
        [KIND, []],
        [KIND, [BUTTON]],
      ],
      'misled-by-guide misled-by-guide',
      '```tsx\n<Button kind="a">Go</Button>\n```',
    ],
  };
  const found = await Promise.all(
    Object.entries(cases).map(async ([name, [builders, , guide]]) => [name, await causesOf(builders, guide)]),
  );
  expect(found).toEqual(Object.entries(cases).map(([name, [, expected]]) => [name, expected]));
});

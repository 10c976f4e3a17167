import { expect, test } from 'vitest';
import { findReplacements } from './replacements.ts';

const PROP = 'missing-prop:Toast.duration';
const IMPORT = 'unknown-export:ui#Snackbar';

test.each([
  [PROP, '', 'Use `Banner` instead of\n`Toast`.', true],
  [PROP, '', 'Toast is deprecated in favour of Banner.', true],
  [PROP, '', '<Toast action={<Banner />} />', false],
  [PROP, '', 'Use Banner instead of Alert. Toast is brief.', false],
  [PROP, 'Use Banner instead of Toast.\n\n# Toast', 'Use Banner instead of Toast.', false],
  [IMPORT, "import { Snackbar } from 'ui';", "import { Banner } from 'ui';", true],
  [IMPORT, '- Snackbar\n- Banner', '- Banner', false],
])(
  'for %s, does going from %j to %j name Banner as the replacement? %s',
  (signature, before, after, isNamed) => {
    const changes = [{ target: 'ui', source: 'README.md', before, after }];
    const names = (target) => findReplacements({ signature, class: 'docs', target }, changes);
    expect(names('ui').includes('Banner')).toBe(isNamed);
    expect(names('another')).toEqual([]);
  },
);

test('a setup fix may lead from an import that does not exist to any export, but not away from a real one', () => {
  expect(findReplacements({ signature: IMPORT, class: 'setup', target: 'ui' }, [])).toEqual(['*']);
  expect(findReplacements({ signature: PROP, class: 'setup', target: 'ui' }, [])).toEqual([]);
});

const replacementsIn = (after, failure = {}) =>
  findReplacements({ signature: PROP, class: 'docs', target: 'ui', ...failure }, [
    { target: 'ui', source: 'README.md', before: '', after },
  ]);

test.each([
  'Do not use Toast for this. Use Chip instead.',
  "Don't use `<Toast />`; use `<Chip />`.",
  'Avoid Toast in forms. Instead, use Chip.',
  'Toast is deprecated.\n\nUse [Chip](./chip.md).',
  'Instead of Toast, use the Chip component.',
  'If it is not brief, use Chip beside Text rather than a Toast.',
  'Use Text for labels, and use Chip instead of Toast.',
  'Prefer **Chip** over **Toast**.',
  'Use Chip, not Toast.',
  'Replace Toast with Chip.',
  'Chip replaces Toast.',
  'Toast was renamed to Chip.',
])('%j sends agents from Toast to Chip alone', (text) => {
  expect(replacementsIn(text)).toEqual(['Chip']);
});

test.each([
  'Use Toast instead of Chip for feedback.',
  'Toast no longer replaces an open Chip.',
  'Chip no longer replaces Toast.',
  'Toast replaces Chip.',
  'Toast is not deprecated in favour of Chip.',
  'Chip is deprecated in favour of Toast.',
  'Do not use Chip instead of Toast.',
  'Do not use Chip for this. Use Toast instead.',
  'Do not use Toast twice. Use Chip instead of Text.',
  'Do not use Toast without a body. Use Chip for tags.',
  "Use Chip instead of Toast's action.",
  'Use Chip instead of Toast.Title.',
  'Use Chip instead of ToastList.',
])('%j does not', (text) => {
  expect(replacementsIn(text)).not.toContain('Chip');
});

test('a replacement may be one of several, a sibling part, or for an error that only its finding ties to an export', () => {
  expect(replacementsIn('Use Chip, Text or Banner instead of Toast.')).toEqual(['Chip', 'Text', 'Banner']);
  const part = { signature: 'missing-prop:Card.Root.id' };
  expect(replacementsIn('Use Card.Panel or Card instead of Card.Root.', part)).toEqual(['Card.Panel']);
  const other = { signature: 'TS2339:Calc.y', example: { about: { name: 'Calc' } } };
  expect(replacementsIn('Use `add()` instead of `Calc`.', other)).toEqual(['add']);
});

test('an export that the fix warns against does not stand in for a missing import', () => {
  expect(replacementsIn('Use Toast instead of Chip.', { signature: IMPORT })).not.toContain('Chip');
});

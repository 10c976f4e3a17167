import { expect, test } from 'vitest';
import { z } from 'zod';
import { findText, GAP } from './find-text.ts';
import { nameSteps } from './name-steps.ts';
import { probeSchema } from './probe.ts';

test.each([
  [[{ clik: 'Save' }], /exactly one of see, .* but got \{"clik":"Save"\}/],
  [[{ click: 'Save', see: 'Saved' }], /exactly one of/],
  [['click Save'], /exactly one of/],
  [[null], /exactly one of/],
  [[{ click: 'Save', naer: 'Row' }], /Unrecognized key: "naer"/],
  [[{ fill: 'Amount', with: 0.5 }], /around a number[^]*\[0\]\.with/],
  [[{ see: { Total: '$5' } }], /holds a colon/],
  [[{ see: ' \u200B' }], /Expected some text/],
  [[{ see: [] }], /\[0\]\.see/],
  [[{ see: 'A' }, { press: 'Esc' }], /Expected a key/],
  [[{ doNotSee: 'Error' }, { press: 'Enter' }], /would pass on an empty page/],
  [[{ click: 'A', nth: 'second' }], /\[0\]\.nth/],
  [[{ click: 'A', nth: '0' }], /\[0\]\.nth/],
  [[], /would pass on an empty page/],
  [{ see: 'A' }, /a list of steps/],
])('%j is refused', (probe, complaint) => {
  expect(z.prettifyError(probeSchema.safeParse(probe).error)).toMatch(complaint);
});

test('counts that YAML gave as text become numbers', () => {
  expect(
    probeSchema.parse([
      { click: '1', nth: '2' },
      { see: '0.50', seconds: '1.5' },
    ]),
  ).toEqual([
    { click: '1', nth: 2 },
    { see: '0.50', seconds: 1.5 },
  ]);
});

const signatures = (probe) => nameSteps(probe).map(({ signature }) => signature);

test('a signature is the step in words, and is numbered only when it repeats', () => {
  expect(
    signatures([
      { click: 'Archive', near: 'Café' },
      { see: 'Total: $5' },
      { fill: 'Amount', with: '5', nth: 2 },
      { see: 'total 5' },
      { see: 'Total: $5.2' },
    ]),
  ).toEqual([
    'probe:click-archive-near-café',
    'probe:see-total-5',
    'probe:fill-amount-number-2-with-5',
    'probe:see-total-5.2',
    'probe:see-total-5-2',
  ]);
});

test('long steps that begin alike get short signatures that differ', () => {
  const [first, second] = signatures(['a', 'b'].map((end) => ({ see: 'word '.repeat(30) + end })));
  expect(first.length).toBeLessThan(70);
  expect(second).toBe(`${first}.2`);
});

test.each([
  ['$20', '$20/month', true],
  ['$20', 'Pay $20.', true],
  ['$20', '$20.00', true],
  ['$20', `$${GAP}20${GAP}0`, true],
  ['$20', '$200', false],
  ['$20', '$20.50', false],
  ['$20', '$20,000', false],
  ['3 selected', '13 selected', false],
  ['5 km', '1.5 km', false],
  ['saved', 'Unsaved', false],
  ['Save', 'Saved', false],
  ['Saved', 'saved', false],
  ['Total: $5', `Total:${GAP}$5`, true],
  ["Don't (yet)?", 'Don’t (yet)?', true],
  ['a.b', 'axb', false],
  ['保存', '下書きを保存しました', true],
])('%j in %j is %s', (wanted, text, isFound) => {
  expect(findText(text, wanted).length > 0).toBe(isFound);
});

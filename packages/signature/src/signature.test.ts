import { expect, test } from 'vitest';
import { formatSignature, parseSignature } from './index.ts';

test.each([
  ['unknown-module:node:nope', { kind: 'unknown-module', specifier: 'node:nope' }],
  [
    'unknown-export:@chakra-ui/react#FormControl',
    { kind: 'unknown-export', specifier: '@chakra-ui/react', name: 'FormControl' },
  ],
  ['unknown-prop:Card.Root.padding', { kind: 'unknown-prop', component: 'Card.Root', prop: 'padding' }],
  ['missing-prop:Toast.type', { kind: 'missing-prop', component: 'Toast', prop: 'type' }],
  ['bad-prop-value:DateInput.value', { kind: 'bad-prop-value', component: 'DateInput', prop: 'value' }],
  ['bad-call:useToast', { kind: 'bad-call', name: 'useToast' }],
  ['rubric:raw-layout:div', { kind: 'other', prefix: 'rubric', subject: 'raw-layout:div' }],
])('%s is parsed, and formats back to itself', (signature, parts) => {
  expect(parseSignature(signature)).toEqual(parts);
  expect(formatSignature(parts)).toBe(signature);
});

test.each(['', 'Toast', ':x', 'unknown-prop:Toast', 'unknown-export:lib'])(
  '"%s" is refused with the form expected',
  (text) => {
    expect(() => parseSignature(text)).toThrow(/Expected a signature of the form/);
  },
);

import { expect, test } from 'vitest';
import { classify } from './index.ts';

const signature = 'missing-prop:Toast.type';
const docsWith = (drift) => ({
  status: 'compared',
  drifts: [{ signature: drift, reason: 'Shown as optional.' }],
});
const base = {
  signature,
  isAboutLibrary: true,
  isExportedSubpath: false,
  docs: { status: 'compared', drifts: [] },
  missingGuidance: [],
};

test.each([
  [
    'a real subpath that was not found',
    { signature: 'unknown-module:ui/a', isExportedSubpath: true },
    'noise',
    /does export/,
  ],
  ['an invented subpath', { signature: 'unknown-module:ui/a' }, 'api', /No prop, import or example/],
  [
    "the agent's own slip",
    { signature: 'TS2304:a', isAboutLibrary: false, missingGuidance: ['a guide'] },
    'variance',
    /own code/,
  ],
  [
    'a drift with this signature',
    { docs: docsWith(signature), missingGuidance: ['a guide'] },
    'docs',
    /Shown as optional/,
  ],
  [
    'a drift on another prop',
    { docs: docsWith('missing-prop:Toast.body') },
    'api',
    /No prop, import or example/,
  ],
  ['missing guidance', { missingGuidance: ['a guide'] }, 'setup', /lacks a guide/],
  [
    'docs that could not be read',
    { docs: { status: 'not-compared', reason: 'no page' } },
    'api',
    /may be at fault too: no page/,
  ],
])('%s is classified with its reason', (_, evidence, expected, reason) => {
  expect(classify({ ...base, ...evidence })).toEqual({
    class: expected,
    reason: expect.stringMatching(reason),
  });
});

test('a consequence takes the class of its cause', () => {
  const cause = { ...base, signature: 'unknown-module:ui/a', isExportedSubpath: true };
  const consequence = { ...base, signature: 'TS7006:value', isAboutLibrary: false };
  expect(classify({ ...consequence, cause })).toEqual({
    class: 'noise',
    reason: expect.stringMatching(/^It follows from `unknown-module:ui\/a`/),
  });
  expect(classify({ ...consequence, cause: { ...cause, isExportedSubpath: false } }).class).toBe('api');
});

test('a candidate that did not reproduce is variance, whatever the docs say', () => {
  expect(classify({ ...base, docs: docsWith(signature), notReproduced: 'Seen in 0 of 3.' })).toEqual({
    class: 'variance',
    reason: 'Not reproducible. Seen in 0 of 3.',
  });
});

test.each([
  ['unknown-export:ui/Stepper#Stepper', 'docs'],
  ['unknown-module:ui/Stepper', 'docs'],
  ['unknown-export:ui#Step', 'api'],
])('where the docs describe a Stepper that does not exist, %s is %s', (failure, expected) => {
  expect(classify({ ...base, signature: failure, docs: docsWith('unknown-export:ui#Stepper') }).class).toBe(
    expected,
  );
});

test('the code, the compiler and the docs are quoted', () => {
  const drifts = [{ signature, reason: 'Shown as optional.', quote: 'type?: string', source: 'Toast.md:3' }];
  const example = { evidence: '<Toast />', message: 'It is missing.' };
  expect(classify({ ...base, example, docs: { status: 'compared', drifts } }).quotes).toEqual([
    { source: 'code', text: '<Toast />' },
    { source: 'compiler', text: 'It is missing.' },
    { source: 'Toast.md:3', text: 'type?: string' },
  ]);
});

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

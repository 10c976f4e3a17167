import { expect, test, vi } from 'vitest';
import { reproduce, validate } from './index.ts';

const signature = 'missing-prop:Toast.type';
const error = { findings: [{ signature, message: "Property 'type' is missing." }] };
const clean = {};
const crashed = { outcome: 'errored' };
let nextId = 0;

function scriptedSide(byPrompt, conditions = { agent: 'scripted' }) {
  const runTrial = vi.fn(async ({ prompt, repetition }) => ({
    id: `trial-${nextId++}`,
    outcome: 'completed',
    findings: [],
    uses: ['Toast'],
    ...byPrompt[prompt][repetition - 1],
  }));
  return { conditions, runTrial };
}

const reproduceOn = (byPrompt) =>
  reproduce({ cases: [{ signature, prompts: Object.keys(byPrompt) }], before: scriptedSide(byPrompt) });

test.each([
  [[error, error, error], 'reproduced'],
  [[error, clean, error], 'reproduced'],
  [[error, crashed, error], 'reproduced'],
  [[error, clean, clean], 'not-reproduced'],
  [[crashed, clean, clean], 'not-reproduced'],
  [[error, crashed, clean], 'inconclusive'],
  [[error, { isEmpty: true }, clean], 'inconclusive'],
  [[{ ...error, ...crashed }, { ...error, ...crashed }, clean], 'inconclusive'],
])('reproducing takes two measured sightings (%#)', async (trials, verdict) => {
  expect(await reproduceOn({ a: trials })).toMatchObject([{ verdict }]);
});

test('sightings on different prompts do not add up', async () => {
  expect(await reproduceOn({ a: [error, clean, clean], b: [error, clean, clean] })).toMatchObject([
    { verdict: 'not-reproduced' },
  ]);
});

test('signatures from one prompt are judged on the same three trials', async () => {
  const before = scriptedSide({ a: [error, error, error] });
  const cases = [signature, 'unknown-prop:Toast.tone'].map((each) => ({ signature: each, prompts: ['a'] }));
  expect(await reproduce({ cases, before })).toMatchObject([
    { verdict: 'reproduced' },
    { verdict: 'not-reproduced' },
  ]);
  expect(before.runTrial).toHaveBeenCalledTimes(3);
});

test.each([
  ['is clean', clean, 'resolved', /0 of 3/],
  ['hides an error elsewhere', { masked: ['Button', 'Toast.body'] }, 'resolved', /0 of 3/],
  ['still has the error', error, 'unresolved', /1 of 3/],
  ['crashed', crashed, 'inconclusive', /crashed/],
  ['hit a limit', { outcome: 'limited' }, 'inconclusive', /limit/],
  ['wrote nothing', { isEmpty: true }, 'inconclusive', /wrote nothing/],
  ['avoids the component', { uses: ['Banner'] }, 'inconclusive', /does not use Toast/],
  ['casts the component', { masked: ['Toast'] }, 'inconclusive', /hides its errors on Toast/],
  ['gives the missing prop through a cast', { masked: ['Toast.type'] }, 'resolved', /0 of 3/],
  ['rewrites the types', { masked: ['*'] }, 'inconclusive', /hides its errors/],
])('only three clean trials resolve: the third %s', async (_, third, verdict, reason) => {
  const reproductions = await reproduceOn({ a: [error, error, clean] });
  const [validation] = await validate({ reproductions, after: scriptedSide({ a: [clean, clean, third] }) });
  expect(validation).toMatchObject({
    verdict,
    reason: expect.stringMatching(reason),
    before: [{ count: 2 }],
  });
});

test('every prompt that was tried before must be clean after', async () => {
  const reproductions = await reproduceOn({ a: [error, error, error], b: [clean, clean, clean] });
  const after = scriptedSide({ a: [clean, clean, clean], b: [error, clean, clean] });
  expect(await validate({ reproductions, after })).toMatchObject([{ verdict: 'unresolved' }]);
});

test('a fix for an error that never reproduced is refused without a trial', async () => {
  const after = scriptedSide({ a: [clean, clean, clean] });
  const reproductions = await reproduceOn({ a: [error, clean, clean] });
  expect(await validate({ reproductions, after })).toMatchObject([{ verdict: 'not-reproduced', after: [] }]);
  expect(after.runTrial).not.toHaveBeenCalled();
});

test('a change in anything but the fix is named, and refused without a trial', async () => {
  const after = scriptedSide({ a: [clean, clean, clean] }, { agent: 'another' });
  const [validation] = await validate({
    reproductions: await reproduceOn({ a: [error, error, error] }),
    after,
  });
  expect(validation).toMatchObject({
    verdict: 'inconclusive',
    reason: expect.stringContaining('agent was scripted and is now another'),
  });
  expect(after.runTrial).not.toHaveBeenCalled();
});

test('one trial cannot be counted twice', async () => {
  const same = { ...error, id: 'same' };
  await expect(reproduceOn({ a: [same, same, same] })).rejects.toThrow(/"same" was given twice/);
});

test('no prompts is an error, not a vacuous pass', async () => {
  await expect(reproduceOn({})).rejects.toThrow(/at least one prompt/);
});

test('a cast on a value hides a bad value, and no count passes an unmeasured trial off as clean', async () => {
  const badValue = 'bad-prop-value:Toast.type';
  const seen = { findings: [{ signature: badValue, message: '' }] };
  const reproductions = await reproduce({
    cases: [{ signature: badValue, prompts: ['a'] }],
    before: scriptedSide({ a: [seen, seen, seen] }),
  });
  const after = scriptedSide({ a: [clean, crashed, { masked: ['Toast.type'] }] });
  expect(await validate({ reproductions, after })).toMatchObject([
    {
      verdict: 'inconclusive',
      after: [{ summary: '0 of 2 (1 could not have shown it, 1 more not measured)' }],
    },
  ]);
});

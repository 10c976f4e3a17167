import { expect, test } from 'vitest';
import { reproduce, runGate, type Trial } from './index.ts';
import { scriptedSide, showing } from './testing/scripted-side.ts';

const shown = (signatures: string[] = [], passedSteps: string[] = []) => ({
  ...showing(...signatures),
  rendering: { isShown: true, passedSteps },
});
const notShown = (...signatures: string[]) => ({
  ...showing(...signatures),
  rendering: { isShown: false, passedSteps: [] },
});
const casesOf = (signature: string) => [{ signature, prompts: ['page'] }];
const gate = async (signature: string, before: Partial<Trial>, after: Partial<Trial>) => {
  const sides = { before: scriptedSide({ page: [before] }), after: scriptedSide({ page: [after] }) };
  return (await runGate({ cases: casesOf(signature), ...sides }))[0];
};

test.each([
  ['a11y:label', notShown('runtime:blank')],
  ['runtime:TypeError', notShown('runtime:build')],
  ['probe:see-total', notShown('runtime:hang')],
  ['probe:see-total', shown(['probe:click-add'])],
  ['runtime:TypeError', { rendering: null }],
])('%s is not absent from %j', async (signature, blind) => {
  const [reproduction] = await reproduce({
    cases: casesOf(signature),
    before: scriptedSide({ page: [blind] }),
  });
  expect(reproduction.verdict).toBe('inconclusive');
  const before = { ...blind, ...showing(signature) };
  expect(await gate(signature, before, blind)).toMatchObject({ verdict: 'inconclusive', isOutage: false });
});

test('a step that passed is absent, and a later one that was never reached before is no regression', async () => {
  const after = shown(['probe:see-total'], ['probe:click-add']);
  expect(await gate('probe:click-add', shown(['probe:click-add']), after)).toMatchObject({
    verdict: 'resolved',
    newSignatures: [{ status: 'masked-before' }],
  });
});

test('what axe finds once the page shows at all is no regression', async () => {
  const { verdict } = await gate('runtime:TypeError', notShown('runtime:TypeError'), shown(['a11y:label']));
  expect(verdict).toBe('resolved');
});

test('a page that throws only after the change is a regression, even if casts hid all from the compiler before', async () => {
  const before = { ...shown(['TS2304:total']), masked: ['*'] };
  expect((await gate('TS2304:total', before, notShown('runtime:TypeError'))).verdict).toBe('regressed');
});

const unrendered = (...signatures: string[]) => ({
  ...showing(...signatures),
  rendering: null,
  isUnrendered: true,
});

test('a page that could not be rendered still shows a compiler error, but proves no change', async () => {
  const before = unrendered('TS2304:total');
  expect((await gate('TS2304:total', before, before)).verdict).toBe('unresolved');
  expect(await gate('TS2304:total', before, unrendered())).toMatchObject({
    verdict: 'inconclusive',
    reason: expect.stringContaining('the browser could not measure the page'),
  });
});

test('a change after which another prompt can no longer be rendered does not pass', async () => {
  const [result] = await runGate({
    cases: casesOf('TS2304:total'),
    before: scriptedSide({ page: [shown(['TS2304:total'])], other: [shown()] }),
    after: scriptedSide({ page: [shown()], other: [unrendered()] }),
    watch: [{ prompt: 'other' }],
  });
  expect(result).toMatchObject({ verdict: 'inconclusive', reason: expect.stringContaining('be rendered') });
});

test('a cast does not keep a page from showing that it no longer throws', async () => {
  const after = { ...shown(), masked: ['*'] };
  expect((await gate('runtime:TypeError', notShown('runtime:TypeError'), after)).verdict).toBe('resolved');
});

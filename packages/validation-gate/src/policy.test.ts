import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reproduce, resolvePolicy, runGate, validate } from './index.ts';
import { clean, crashed, error, scriptedSide, showing, signature } from './testing/scripted-side.ts';

const cases = [{ signature, prompts: ['a'] }];

async function gate(policy, beforeTrials, afterTrials) {
  const [before, after] = [scriptedSide({ a: beforeTrials }), scriptedSide({ a: afterTrials })];
  const [result] = await runGate({ cases, before, after, policy });
  return { ...result, drawn: [before, after].map((side) => side.repetitions('a').length) };
}

test.each([
  ['a sure error takes five trials a side', [error], [clean], 'resolved', [5, 5]],
  ['a rarer one takes more', [clean, clean, clean, error], [clean], 'resolved', [9, 10]],
  ['any error after ends it', [error], [clean, clean, clean, error], 'unresolved', [3, 4]],
  ['so does a masked trial', [error], [clean, clean, clean, { masked: ['*'] }], 'inconclusive', [3, 4]],
  ['two sightings alone are never enough', [error, error, clean], [clean], 'inconclusive', [16, 16]],
  ['an outage before the change is no evidence', [error, error, crashed], [clean], 'inconclusive', [6, 3]],
  ['four clean trials end the search', [clean], [clean], 'not-reproduced', [4, 0]],
  ['one sighting gets all five', [error, clean], [clean], 'not-reproduced', [5, 0]],
])('strict: %s', async (_, before, after, verdict, drawn) => {
  expect(await gate('strict', before, after)).toMatchObject({ verdict, drawn });
});

test('strict tests the prompt that reproduced best, and still wants the others clean', async () => {
  const run = (rare) =>
    runGate({
      cases: [{ signature, prompts: ['rare', 'sure'] }],
      before: scriptedSide({ rare: [error, clean, error, clean], sure: [error] }),
      after: scriptedSide({ rare, sure: [clean] }),
      policy: 'strict',
    });
  expect(await run([clean])).toMatchObject([
    { verdict: 'resolved', after: [{ summary: '0 of 3' }, { summary: '0 of 5' }] },
  ]);
  expect(await run([clean, clean, error])).toMatchObject([{ verdict: 'unresolved' }]);
});

test('strict refuses to start without the before side, and policies cannot be mixed', async () => {
  const reproduced = (policy) => reproduce({ cases, before: scriptedSide({ a: [error] }), policy });
  const [strict, once] = [await reproduced('strict'), await reproduced('once')];
  const after = scriptedSide({});
  await expect(validate({ reproductions: strict, after })).rejects.toThrow(/Give validate the before side/);
  await expect(validate({ reproductions: [...once, ...strict], after })).rejects.toThrow(/one policy/);
});

test.each([
  [[error], [clean], 'resolved', [1, 1]],
  [[error], [error], 'unresolved', [1, 1]],
  [[clean], [clean], 'not-reproduced', [1, 0]],
  [[error], [showing('TS2304:total')], 'regressed', [2, 2]],
])('once takes one trial a side, and one more to confirm (%#)', async (before, after, verdict, drawn) => {
  expect(await gate('once', before, after)).toMatchObject({ verdict, drawn });
});

test('counts and thresholds can be set', async () => {
  const counts = { beforeTrials: 4, sightings: 3, afterTrials: 6 };
  expect(await gate(counts, [clean, error], [clean])).toMatchObject({ verdict: 'resolved', drawn: [4, 6] });
  expect(await gate(counts, [clean, clean, error], [clean])).toMatchObject({ verdict: 'not-reproduced' });
  expect(await gate({ spareTrials: 0 }, [error], [crashed, clean])).toMatchObject({ isOutage: true });
  expect(await gate({ name: 'strict', significance: 0.05 }, [error], [clean])).toMatchObject({
    verdict: 'resolved',
    drawn: [3, 3],
  });
});

test.each([
  ['classic', [error, error, clean], 0.2, /passes one attempt on one prompt 7\.7% of the time/],
  ['strict', [error], expect.closeTo(1 / 252, 8), /Fisher test at 0\.004 or below\. Here p = 0\.004\./],
  ['once', [error], 0.5, /same result every time/],
  ['classic', [clean], null, /half of a prompt's trials is missed 50% of the time/],
])('a verdict under %s states its strength (%#)', async (policy, before, pValue, summary) => {
  expect((await gate(policy, before, [clean])).strength).toEqual({
    pValue,
    summary: expect.stringMatching(summary),
  });
});

test.each([
  ['lax', /no policy "lax". The policies are: classic, strict, once/],
  [{ afterTrials: 0 }, /afterTrials to be a whole number from 1/],
  [{ beforeTrials: 2.5 }, /but got 2.5/],
  [{ beforeTrials: 1 }, /seen 2 times in 1/],
  [{ name: 'once', significance: 0.1 }, /once policy has no setting significance/],
  [{ name: 'strict', significance: Number.NaN }, /above 0 and below 1/],
  [{ name: 'strict', afterTrials: 20 }, /maxAfterTrials to be a whole number from 20/],
  [{ name: 'strict', maxAfterTrials: 4 }, /Raise maxAfterTrials to at least 5/],
  [{ name: 'strict', significance: 1e-12 }, /Raise maxAfterTrials to at least 22/],
])('the policy %j is refused', (policy, message) => {
  expect(() => resolvePolicy(policy)).toThrow(message);
});

test.each([{ maxAfterTrials: 5 }, { maxAfterTrials: 3, sightings: 10, beforeTrials: 10 }])(
  'strict with %j can just reach its significance, and is accepted',
  async (counts) => {
    expect(await gate({ name: 'strict', ...counts }, [error], [clean])).toMatchObject({
      verdict: 'resolved',
    });
  },
);

test('whatever the trials do, a pass rests on real sightings before and enough clean trials after', async () => {
  const mishap = fc.constantFrom(
    error,
    clean,
    crashed,
    { isEmpty: true },
    { masked: ['Toast'] },
    { uses: [] },
    showing('test:new'),
  );
  const mostly = (usual) =>
    fc.array(fc.oneof({ arbitrary: fc.constant(usual), weight: 3 }, mishap), { minLength: 12 });
  const verdicts = new Set();
  const property = fc.asyncProperty(
    fc.constantFrom('classic', 'strict', 'once'),
    mostly(error),
    mostly(clean),
    async (name, beforeScript, afterScript) => {
      const { verdict, policy, drawn, after } = await gate(name, beforeScript, afterScript);
      verdicts.add(verdict);
      if (verdict !== 'resolved') return true;
      const judged = afterScript.slice(0, after[0].observations.length).filter((trial) => trial !== crashed);
      return (
        beforeScript.slice(0, drawn[0]).filter((trial) => trial === error).length >= policy.sightings &&
        !afterScript.slice(0, drawn[1]).includes(error) &&
        judged.length >= policy.afterTrials &&
        judged.every((trial) => !('isEmpty' in trial || 'masked' in trial || 'uses' in trial))
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
  expect([...verdicts]).toEqual(expect.arrayContaining(['resolved', 'unresolved', 'inconclusive']));
});

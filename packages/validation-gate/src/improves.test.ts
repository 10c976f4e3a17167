import { expect, test } from 'vitest';
import { renderVerdict, reproduce, runGate, simulateOdds, validate, type Trial } from './index.ts';
import { crashed, scriptedSide, showing, signature } from './testing/scripted-side.ts';

const [DIV, SPAN, PIXEL] = ['rubric:raw-layout:div', 'rubric:raw-layout:span', 'rubric:hardcoded-pixel'];
const scored = (...signatures: string[]) => ({
  ...showing(...signatures),
  score: 100 - 5 * signatures.length,
});
const times = (count: number, trial: Partial<Trial>) => Array.from({ length: count }, () => trial);
const good = scored();
const seenIn = (count: number, ...signatures: string[]) => [...times(count, scored(...signatures)), good];

async function gate(
  earlier,
  later,
  { aims = [DIV], policy = 'improves', watched = [good], passed = [good] } = {},
) {
  const before = scriptedSide({ task: earlier, passed }, { guide: 'old' });
  const after = scriptedSide({ task: later, passed: watched }, { guide: 'new' });
  const cases = aims.map((each) => ({ signature: each, prompts: ['task'] }));
  const watch = [{ prompt: 'passed' }];
  const results = await runGate({ cases, before, after, touches: ['guide'], watch, policy });
  const spent = [before, after].map(({ runTrial }) => runTrial.mock.calls.length);
  return { ...results[0], results, verdicts: results.map(({ verdict }) => verdict), spent };
}

test('a signature that becomes rarer passes, and the verdict says how little that proves', async () => {
  const { results, spent } = await gate(seenIn(3, DIV), seenIn(2, DIV));
  expect(results[0]).toMatchObject({
    verdict: 'resolved',
    meanScores: { before: 97.5, after: expect.closeTo(98.33) },
  });
  expect(results[0].strength.pValue).toBe(0.5);
  expect(spent).toEqual([6, 12]);
  const text = renderVerdict(results[0]);
  expect(text).toContain('may be luck. Seen in 3 of 6 trials before the change, and 2 of 6 after.');
  expect(text).toContain('Mean score: 97.5 before, 98.33 after');
  expect(text).toMatch(/weak evidence.*38\.7%/);
});

test.each(['classic', 'strict', 'improves'])('%s takes the same call', async (policy) => {
  const { verdicts, results } = await gate([scored(DIV)], [good], { aims: [DIV, SPAN], policy });
  expect(verdicts).toEqual(['resolved', 'not-reproduced']);
  const means = policy === 'improves' ? { before: 95, after: 100 } : undefined;
  expect(results.map(({ meanScores }) => meanScores)).toEqual([means, means]);
});

test('nothing is tried after the change when nothing aimed at was seen', async () => {
  expect(await gate([{ isEmpty: true, score: 0 }, scored(PIXEL)], [good])).toMatchObject({
    verdict: 'not-reproduced',
    spent: [6, 0],
  });
});

test.each([
  ['is no rarer', [...times(2, scored(DIV, PIXEL)), good], /No rarer/],
  ['lowers the mean score', [scored(PIXEL)], /mean score fell from 98.33 to 95/],
])('a change that %s fails, with no search for regressions', async (_, later, reason) => {
  expect(await gate(seenIn(2, DIV), later)).toMatchObject({
    verdict: 'unresolved',
    reason: expect.stringMatching(reason),
    spent: [6, 6],
  });
});

test.each([
  ['one is traded for another', seenIn(3, DIV), seenIn(3, SPAN), ['unresolved', 'not-reproduced']],
  ['fewer trials show any', [scored(SPAN), ...seenIn(3, DIV)], seenIn(2, SPAN), ['resolved', 'resolved']],
  ['every trial loses one', [scored(DIV, SPAN)], [scored(SPAN)], ['resolved', 'resolved']],
  ['more trials show one', seenIn(3, DIV, SPAN), seenIn(4, SPAN), ['unresolved', 'unresolved']],
])('signatures are judged together when %s', async (_, earlier, later, verdicts) => {
  expect((await gate(earlier, later, { aims: [DIV, SPAN] })).verdicts).toEqual(verdicts);
});

test.each([
  [DIV, { isEmpty: true }],
  [DIV, { masked: ['*'] }],
  [DIV, { uses: [] }],
  ['rubric:unknown-prop:Toast.tone', { masked: ['Toast'] }],
  [signature, { uses: ['Card'] }],
])('%s is no rarer for trials that are %j', async (aim, dodge) => {
  const dodging = (count: number) => [...times(count, { ...good, ...dodge }), good];
  expect(await gate(seenIn(2, aim), dodging(2), { aims: [aim] })).toMatchObject({
    verdict: 'inconclusive',
    isOutage: false,
  });
  expect((await gate(seenIn(2, aim), dodging(1), { aims: [aim] })).verdict).toBe('resolved');
});

test("any use of the library cures a rubric's signature, whatever it was about", async () => {
  const aim = 'rubric:css-duplicates-prop:Toast.gap';
  const earlier = [{ score: 92, findings: [{ signature: aim, message: 'gap', about: { name: 'Toast' } }] }];
  expect((await gate(earlier, [{ ...good, uses: ['Card'] }], { aims: [aim] })).verdict).toBe('resolved');
});

test('a crashed trial is replaced, and is neither clean nor scored', async () => {
  expect(await gate([scored(DIV)], [{ ...crashed, score: 100 }, scored(DIV)])).toMatchObject({
    verdict: 'unresolved',
    meanScores: { before: 95, after: 95 },
    spent: [6, 7],
  });
});

test.each([
  ['too many crashes before', [scored(DIV), crashed], [good], 0],
  ['too many crashes after', [scored(DIV)], [good, crashed], 9],
  ['no score before', [showing(DIV), scored(DIV)], [good], 0],
  ['no score after', [scored(DIV)], [{}, good], 6],
  ['a score that is not a number', [scored(DIV)], [{ score: NaN }, good], 6],
  ['a score above 100', [scored(DIV)], [{ score: 101 }, good], 6],
])('%s is an outage', async (_, earlier, later, afterTrials) => {
  const { verdict, isOutage, spent } = await gate(earlier, later);
  expect([verdict, isOutage, spent[1]]).toEqual(['inconclusive', true, afterTrials]);
});

test('a regression is confirmed on the prompt itself or on a watched one, even of a signature aimed at', async () => {
  expect((await gate([scored(DIV)], [scored(PIXEL)])).verdict).toBe('regressed');
  const watched = [scored(DIV)];
  expect((await gate([scored(DIV)], [good], { watched })).verdict).toBe('regressed');
  expect((await gate([scored(DIV)], [good], { watched, passed: watched })).verdict).toBe('resolved');
});

test('a stray signature costs no further trial', async () => {
  expect(await gate([scored(DIV)], seenIn(2, PIXEL))).toMatchObject({
    verdict: 'resolved',
    newSignatures: [{ signature: PIXEL, status: 'not-repeated' }],
    spent: [6, 12],
  });
});

test('noise that is the same on both sides seldom stops a true improvement', async () => {
  let state = 1;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const noisy = (...always: string[]) =>
    Array.from({ length: 30 }, () => {
      const noise = Array.from({ length: 20 }, (_, rank) =>
        random() < 0.5 / (rank + 1) ? `rubric:raw-layout:tag${rank}` : [],
      );
      return { ...showing(...always, ...noise.flat()), score: always.length > 0 ? 50 : 90 };
    });
  const verdicts = [];
  for (let run = 0; run < 60; run++) {
    verdicts.push((await gate(noisy(DIV), noisy(), { watched: noisy(), passed: noisy() })).verdict);
  }
  expect(verdicts).not.toContain('inconclusive');
  expect(verdicts.filter((each) => each === 'resolved').length).toBeGreaterThanOrEqual(52);
});

test('each side starts its six trials at once, and a stored reproduction keeps its scores', async () => {
  const waitingForSix = (trial: Partial<Trial>) => {
    const side = scriptedSide({ task: [trial] });
    const runTrial = async (request) => {
      const result = await side.runTrial(request);
      expect(side.runTrial).toHaveBeenCalledTimes(6);
      return result;
    };
    return { ...side, runTrial };
  };
  const cases = [DIV, SPAN].map((each) => ({ signature: each, prompts: ['task'] }));
  const stored = JSON.stringify(
    await reproduce({ cases, before: waitingForSix(scored(DIV)), policy: 'improves' }),
  );
  const [result] = await validate({ reproductions: JSON.parse(stored), after: waitingForSix(good) });
  expect(result).toMatchObject({ verdict: 'resolved', meanScores: { before: 95, after: 100 } });
});

test('the simulated odds of a useless change are those that the verdict states', async () => {
  const { interval } = await simulateOdds({ policy: 'improves', before: 0.5, simulations: 1000 });
  expect(interval[0]).toBeLessThan(0.387);
  expect(interval[1]).toBeGreaterThan(0.387);
});

test.each([
  ['falls, by a signature that it always had', 40, 95, 'regressed'],
  ['falls by less than a deduction', 92, 95, 'resolved'],
  ['was as low in fresh trials before', 80, 80, 'resolved'],
  ['has none', undefined, 95, 'inconclusive'],
])('a watched prompt whose score %s', async (_, later, earlier, verdict) => {
  for (const policy of ['improves', 'classic'] as const) {
    const [result] = await runGate({
      cases: [{ signature: DIV, prompts: ['task'] }],
      before: scriptedSide(
        { task: [scored(DIV)], passed: [{ ...showing(SPAN), score: earlier }] },
        { guide: 'old' },
      ),
      after: scriptedSide({ task: [good], passed: [{ ...showing(SPAN), score: later }] }, { guide: 'new' }),
      touches: ['guide'],
      watch: [{ prompt: 'passed', known: [SPAN], score: 95 }],
      policy,
    });
    expect(result.verdict).toBe(verdict);
  }
});

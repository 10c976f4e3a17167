import { expect, test } from 'vitest';
import { reproduce, runGate, validate } from './index.ts';
import { clean, crashed, error, scriptedSide, showing, signature } from './testing/scripted-side.ts';

const other = 'bad-prop-value:Chip.size';
const broken = showing(other);
const both = showing(signature, other);
const hidden = (...masked) => ({ ...error, masked });
const empty = { isEmpty: true };
const cases = [{ signature, prompts: ['a'] }];

/** The first three trials of each side are the gate's own, and the rest are those that confirm. */
async function gate(beforeScript, afterScript, options = {}) {
  const [before, after] = [scriptedSide(beforeScript), scriptedSide(afterScript)];
  const [result] = await runGate({ cases, before, after, ...options });
  return { result, before, after };
}

test('a new signature regresses once fresh trials confirm it on both sides', async () => {
  const { result, before, after } = await gate(
    { a: [error] },
    { a: [broken, clean, clean, broken, clean, broken] },
  );
  expect(result).toMatchObject({
    verdict: 'regressed',
    reason: expect.stringContaining(`${other} is new`),
    after: [{ summary: '0 of 3' }],
    newSignatures: [
      { signature: other, prompt: 'a', status: 'confirmed', before: { count: 0 }, after: { count: 2 } },
    ],
  });
  expect([before.repetitions('a'), after.repetitions('a')]).toEqual([
    [1, 2, 3, 4, 5, 6],
    [1, 2, 3, 4, 5, 6],
  ]);
});

test.each([
  [
    'shows in only one fresh trial',
    [error],
    [broken, broken, broken, broken, clean],
    'not-repeated',
    'resolved',
  ],
  ['shows in a fresh trial before', [error, error, error, both, error], [broken], 'seen-before', 'resolved'],
  ['was behind a failed import', [hidden('Chip')], [broken], 'masked-before', 'resolved'],
  ['was behind a cast value', [hidden('Chip.size')], [broken], 'masked-before', 'resolved'],
  [
    'is mostly masked before',
    [error, error, error, error, hidden('*')],
    [broken],
    'masked-before',
    'resolved',
  ],
  ['was masked in only one trial', [hidden('*'), error], [broken], 'confirmed', 'regressed'],
  ['was beside a mask on something else', [hidden('Toast', 'Chip.tone')], [broken], 'confirmed', 'regressed'],
  ['joins the old error', [error], [both], 'confirmed', 'regressed'],
  ['comes of avoiding the component', [error], [{ ...broken, uses: ['Chip'] }], 'confirmed', 'regressed'],
  [
    'is hidden in the fresh trials',
    [error],
    [broken, clean, clean, { masked: ['Chip'] }],
    'undecided',
    'inconclusive',
  ],
  ['meets an empty trial before', [error, error, error, empty, error], [broken], 'undecided', 'inconclusive'],
])('a signature that %s', async (_, before, after, status, verdict) => {
  const { result } = await gate({ a: before }, { a: after });
  expect(result).toMatchObject({ verdict, isOutage: false, newSignatures: [{ status }] });
});

test.each([
  ['after', [error], [broken, clean, clean, crashed]],
  ['before', [error, error, error, crashed], [broken]],
])('an outage %s the change does not clear a new signature', async (_, before, after) => {
  const { result } = await gate({ a: before }, { a: after });
  expect(result).toMatchObject({ verdict: 'inconclusive', isOutage: true });
});

test('a signature that the reproduction saw on the same prompt costs no trial', async () => {
  const { result, after } = await gate({ a: [both, error] }, { a: [broken] });
  expect(result).toMatchObject({ verdict: 'resolved', newSignatures: [] });
  expect(after.repetitions('a')).toHaveLength(3);
});

test.each([
  [[showing('not a signature'), clean], 'resolved'],
  [[broken], 'inconclusive'],
])('with no before side, only a signature that repeats holds a change back (%#)', async (trials, verdict) => {
  const reproductions = await reproduce({ cases, before: scriptedSide({ a: [error] }) });
  expect(await validate({ reproductions, after: scriptedSide({ a: trials }) })).toMatchObject([{ verdict }]);
});

test('the old error is not gone if it shows in a trial that was drawn for a new one', async () => {
  const { result } = await gate({ a: [error] }, { a: [broken, clean, clean, error, clean] });
  expect(result).toMatchObject({ verdict: 'unresolved', after: [{ summary: '1 of 6' }] });
});

test.each([
  ['stays clean', [clean], [], 'resolved'],
  ['breaks', [broken], [], 'regressed'],
  ['fails as it was known to', [both], [signature, other], 'resolved'],
  ['shows the old error', [clean, error, clean], [], 'unresolved'],
  ['cannot be measured', [crashed], [], 'inconclusive'],
  ['gets mostly empty answers', [clean, empty], [], 'inconclusive'],
  ['hides its errors', [{ masked: ['*'] }], [], 'inconclusive'],
])('a watched prompt that %s', async (_, trials, known, verdict) => {
  const watch = [{ prompt: 'a' }, { prompt: 'b', known }];
  const { result } = await gate({ a: [error], b: [clean] }, { a: [clean], b: trials }, { watch });
  expect(result).toMatchObject({ verdict, watched: [{ prompt: 'b' }] });
});

test('no prompt is rerun for a change that has failed already', async () => {
  const { result } = await gate({ a: [error] }, { a: [error] }, { watch: [{ prompt: 'unscripted' }] });
  expect(result).toMatchObject({ verdict: 'unresolved', watched: [] });
});

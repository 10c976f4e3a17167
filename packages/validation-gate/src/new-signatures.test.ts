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

test.each([
  ['fresh trials before did not show it', error, 'regressed'],
  ['they did', both, 'resolved'],
])(
  'a known signature is excused only by fresh trials, where there are any: %s',
  async (_, before, verdict) => {
    const watch = [{ prompt: 'a', known: [other] }];
    expect((await gate({ a: [before] }, { a: [broken] }, { watch })).result.verdict).toBe(verdict);
  },
);

const cast = (...masked) => ({ masked });
const bare = { uses: [] };

test.each([
  ['casts a component', [clean], [cast('Toast')], 'inconclusive'],
  ['casts a value', [clean], [cast('Toast.body')], 'inconclusive'],
  ['leaves the library', [clean], [bare], 'inconclusive'],
  ['left the library only once before', [bare, clean], [bare], 'inconclusive'],
  ['is blind in several ways', [clean], [empty, bare, clean], 'inconclusive'],
  ['casts more than it always did', [cast('Chip')], [cast('Chip', 'Toast')], 'inconclusive'],
  ['cannot be measured before', [crashed], [bare], 'inconclusive'],
  ['casts once', [crashed], [cast('Toast'), clean], 'resolved'],
  ['casts as it always did', [cast('Chip')], [cast('Chip.size')], 'resolved'],
  ['never needed the library', [bare], [bare], 'resolved'],
])(
  'a watched prompt is held to how it fares without the change: it %s',
  async (_, before, after, verdict) => {
    const { result } = await gate(
      { a: [error], b: before },
      { a: [clean], b: after },
      { watch: [{ prompt: 'b' }] },
    );
    expect(result.verdict).toBe(verdict);
  },
);

const slip = (index) => showing(`TS2304:name${index}`);
const invented = (index) => showing(`unknown-prop:Toast.made${index}`);
const each = (make) => Array.from({ length: 20 }, (_, index) => make(index));

test('a signature that first shows in the trials drawn for another is examined too', async () => {
  const { result } = await gate({ a: [error] }, { a: [slip(1), clean, clean, broken] });
  expect(result).toMatchObject({
    verdict: 'regressed',
    newSignatures: [{ status: 'not-repeated' }, { signature: other, status: 'confirmed' }],
  });
});

test.each([
  ['strays', [slip(4), clean, clean], 'not-repeated', 'resolved'],
  ['repeats', [broken, broken, clean], 'undecided', 'inconclusive'],
])('no trial is drawn for a signature that %s in the third round', async (_, last, status, verdict) => {
  const rounds = [1, 2, 3].flatMap((index) => [slip(index), clean, clean]);
  const { result, after } = await gate({ a: [error] }, { a: [...rounds, ...last] });
  expect([result.verdict, result.newSignatures.at(-1).status]).toEqual([verdict, status]);
  expect(after.repetitions('a')).toHaveLength(12);
});

test.each([
  ['invented props', [error], each(invented), '*:Toast', 'regressed'],
  ['errors of any kind', [error], each((index) => (index % 3 ? slip : invented)(index)), '*:*', 'regressed'],
  [
    'props that were invented before too',
    each((index) => showing(signature, `unknown-prop:Toast.old${index}`)),
    each(invented),
    undefined,
    'resolved',
  ],
  [
    'errors that were masked',
    [hidden('Chip')],
    each((index) => showing(`unknown-prop:Chip.made${index}`)),
    undefined,
    'resolved',
  ],
])(
  'trials that each break differently are judged together: %s',
  async (_, before, after, family, verdict) => {
    const { result } = await gate({ a: before }, { a: after });
    const confirmed = result.newSignatures.find(({ status }) => status === 'confirmed');
    expect([result.verdict, confirmed?.signature]).toEqual([verdict, family]);
  },
);

test('a reproduction with no baseline resolves and says what was not compared, unless a before side can tell', async () => {
  const before = scriptedSide({ a: [error] });
  const reproductions = [{ ...(await reproduce({ cases, before }))[0], baseline: undefined }];
  const after = scriptedSide({ a: [broken] });
  expect(await validate({ reproductions, after })).toMatchObject([
    {
      verdict: 'resolved',
      reason: expect.stringContaining('not compared'),
      newSignatures: [{ status: 'not-compared' }],
    },
  ]);
  expect(await validate({ reproductions, before, after })).toMatchObject([{ verdict: 'regressed' }]);
});

test.each([
  ['a stray error', [broken, clean, clean], 'resolved', /0 of 3/],
  ['a repeated error', [broken, broken, clean], 'inconclusive', /ran out of trials/],
  ['a crash', [crashed, clean, clean], 'inconclusive', /ran out of trials/],
])('a side with only three trials gets a verdict after %s', async (_, trials, verdict, reason) => {
  const reproductions = await reproduce({ cases, before: scriptedSide({ a: [error] }) });
  const side = scriptedSide({ a: trials });
  const after = {
    ...side,
    runTrial: async (request) => (request.repetition > 3 ? undefined : side.runTrial(request)),
  };
  expect(await validate({ reproductions, after })).toMatchObject([
    { verdict, reason: expect.stringMatching(reason) },
  ]);
});

test('a side that trips over a fourth trial is told why it was asked for one', async () => {
  const trials = [1, 2, 3].map((id) => ({ id: `only-${id}`, outcome: 'errored' }));
  const runTrial = async ({ repetition }) => ({ ...trials[repetition - 1], id: trials[repetition - 1].id });
  await expect(reproduce({ cases, before: { conditions: {}, runTrial } })).rejects.toThrow(
    /repetition 4 of a.*for any repetition/,
  );
});

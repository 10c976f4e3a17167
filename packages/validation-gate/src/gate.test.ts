import { expect, test } from 'vitest';
import { reproduce, runGate, validate } from './index.ts';
import { clean, crashed, error, scriptedSide, signature } from './testing/scripted-side.ts';

const reproduceOn = (byPrompt) =>
  reproduce({ cases: [{ signature, prompts: Object.keys(byPrompt) }], before: scriptedSide(byPrompt) });

test.each([
  [[error, error, error], 'reproduced'],
  [[error, clean, error], 'reproduced'],
  [[error, error, crashed], 'reproduced'],
  [[error, clean, clean], 'not-reproduced'],
  [[crashed, clean, clean], 'not-reproduced'],
  [[error, crashed, clean, error], 'reproduced'],
  [[error, crashed, clean, clean], 'not-reproduced'],
  [[error, clean, crashed], 'inconclusive'],
  [[error, { isEmpty: true }, clean], 'inconclusive'],
  [[clean, { ...error, ...crashed }], 'inconclusive'],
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
  ['keeps crashing', crashed, 'inconclusive', /crashed/],
  ['keeps hitting a limit', { outcome: 'limited' }, 'inconclusive', /limit/],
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

test('trials that a cap let no agent start are not replaced, and are explained once', async () => {
  const refused = { outcome: 'limited', isNotStarted: true };
  const reproductions = await reproduceOn({ a: [error, error, error], b: [error, error, error] });
  const after = scriptedSide({ a: [clean, refused, refused], b: [refused, refused, refused] });
  expect(await validate({ reproductions, after })).toMatchObject([
    {
      verdict: 'inconclusive',
      reason: 'Not every trial counts as clean: in 5 trials a cap let no agent start.',
      after: [{ summary: '0 of 1 (2 more not measured)' }, { summary: '0 of 0 (3 more not measured)' }],
    },
  ]);
  expect(after.runTrial).toHaveBeenCalledTimes(6);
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
  const after = scriptedSide({ a: [crashed, { masked: ['Toast.type'] }, clean] });
  expect(await validate({ reproductions, after })).toMatchObject([
    {
      verdict: 'inconclusive',
      after: [{ summary: '0 of 3 (1 could not have shown it, 1 more not measured)' }],
    },
  ]);
});

const cases = [{ signature, prompts: ['a'] }];
const failing = (conditions?) => scriptedSide({ a: [error] }, conditions);

test.each([
  [[crashed, { outcome: 'limited' }, crashed, clean], 'resolved', 6, false],
  [[crashed, clean, clean, error], 'unresolved', 4, false],
  [[crashed, crashed, crashed, crashed, clean], 'inconclusive', 6, true],
  [[crashed], 'inconclusive', 6, true],
  [[{ isEmpty: true }], 'inconclusive', 3, true],
  [[{ isEmpty: true }, clean], 'inconclusive', 3, false],
  [[{ uses: ['Banner'] }, clean], 'inconclusive', 3, false],
])(
  'only a trial that did not complete is replaced, three times at most (%#)',
  async (trials, verdict, drawn, isOutage) => {
    const after = scriptedSide({ a: trials });
    expect(await runGate({ cases, before: failing(), after })).toMatchObject([{ verdict, isOutage }]);
    expect(after.repetitions('a')).toEqual([1, 2, 3, 4, 5, 6].slice(0, drawn));
  },
);

test.each([
  [signature, { uses: ['Banner'] }, ['Banner'], 'resolved'],
  [signature, { uses: ['Banner.Root'] }, ['Banner'], 'resolved'],
  [signature, { uses: ['Text'] }, ['Banner'], 'inconclusive'],
  [signature, { uses: ['Banner'], masked: ['Banner'] }, ['Banner'], 'inconclusive'],
  [signature, { uses: ['Banner', 'Toast'], masked: ['Toast'] }, ['Banner'], 'inconclusive'],
  [signature, { uses: ['Toast.Title'] }, [], 'inconclusive'],
  ['missing-prop:Card.Root.id', { uses: ['Card.Root'], masked: ['Card'] }, [], 'inconclusive'],
  ['unknown-export:ui#Snackbar', { uses: ['Text'] }, [], 'inconclusive'],
  ['unknown-export:ui#Snackbar', { uses: ['Toast'] }, ['Toast'], 'resolved'],
  ['unknown-export:ui#Snackbar', { uses: ['Toast'] }, ['*'], 'resolved'],
  ['unknown-export:ui#Snackbar', { uses: [] }, ['*'], 'inconclusive'],
  ['unknown-module:ui/Card', { uses: ['Card.Root'] }, [], 'resolved'],
  ['unknown-module:ui/Card', { uses: ['Text'] }, [], 'inconclusive'],
  ['unknown-module:ui/theme.css', { uses: ['Text'] }, [], 'resolved'],
  ['TS2322:Toast', { masked: ['Toast'] }, [], 'inconclusive'],
])('%s, in a trial with %j and the replacements %j, is %s', async (aimedAt, trial, names, verdict) => {
  const [result] = await runGate({
    cases: [{ signature: aimedAt, prompts: ['a'] }],
    before: scriptedSide({ a: [{ findings: [{ signature: aimedAt, message: '' }] }] }),
    after: scriptedSide({ a: [trial] }),
    replacements: { [aimedAt]: names },
  });
  expect(result.verdict).toBe(verdict);
});

test.each([
  ['TS2339:Calc.y', 'Calc', { uses: ['neg'] }, 'inconclusive'],
  ['TS2339:Calc.y', 'Calc', { uses: ['Calc'] }, 'resolved'],
  ['TS2339:add.total', 'add', { uses: ['addAll'] }, 'inconclusive'],
  ['TS2604:Card', 'Card', { uses: ['Text'] }, 'inconclusive'],
  ['TS2604:Card', 'Card', { uses: ['Card.Root'] }, 'resolved'],
  ['TS2604:Card', 'Card', { uses: ['Card.Root'], masked: ['Card.Root'] }, 'inconclusive'],
  ['TS2304:formatDate', null, { uses: ['Text'] }, 'resolved'],
])('%s about %s, in a trial with %j, is %s', async (aimedAt, name, trial, verdict) => {
  const findings = [{ signature: aimedAt, message: '', about: name && { name } }];
  const reproductions = await reproduce({
    cases: [{ signature: aimedAt, prompts: ['a'] }],
    before: scriptedSide({ a: [{ findings }] }),
  });
  expect(await validate({ reproductions, after: scriptedSide({ a: [trial] }) })).toMatchObject([{ verdict }]);
});

test('a change that leaves all it touches the same is not tried', async () => {
  const after = scriptedSide({ a: [clean] }, { docs: 'old' });
  expect(await runGate({ cases, before: failing({ docs: 'old' }), after, touches: ['docs'] })).toMatchObject([
    { verdict: 'reproduced', reason: expect.stringContaining('left docs the same'), after: [] },
  ]);
});

test('only the conditions that the change is declared to touch may differ', async () => {
  const before = failing({ docs: 'old', compiler: '7.1' });
  const gate = (conditions, touches) =>
    runGate({ cases, before, after: scriptedSide({ a: [clean] }, conditions), touches });

  expect(await gate({ docs: 'new', scorer: '2' }, ['docs'])).toMatchObject([
    {
      verdict: 'inconclusive',
      reason:
        'More than the fix changed: compiler was 7.1 and is now not set; scorer was not set and is now 2.',
    },
  ]);
  await expect(gate({ docs: 'new', compiler: '7.1' }, ['doc'])).rejects.toThrow(/"doc".*docs, compiler/);
  expect(before.runTrial).not.toHaveBeenCalled();
  expect(await gate({ docs: 'new', compiler: '7.1' }, ['docs'])).toMatchObject([{ verdict: 'resolved' }]);
});

test('more trials without the change must run as the reproduction did, whatever the change touches', async () => {
  const reproductions = await reproduce({ cases, before: failing({ docs: 'old' }) });
  const after = scriptedSide({ a: [clean] }, { docs: 'new' });
  expect(await validate({ reproductions, before: after, after, touches: ['docs'] })).toMatchObject([
    { verdict: 'inconclusive', reason: expect.stringContaining('docs was old') },
  ]);
});

test('a trial from before the change cannot come back after it', async () => {
  const cached = (trial) => scriptedSide({ a: [1, 2, 3].map((id) => ({ ...trial, id: `cached-${id}` })) });
  await expect(runGate({ cases, before: cached(error), after: cached(clean) })).rejects.toThrow(
    /given twice/,
  );
});

test('a reproduction can be stored as JSON, even without its optional fields', async () => {
  const [stored] = JSON.parse(JSON.stringify(await reproduce({ cases, before: failing() })));
  const bare = { ...stored, policy: undefined, strength: undefined, baseline: undefined };
  for (const reproduction of [stored, bare]) {
    const [result] = await validate({ reproductions: [reproduction], after: scriptedSide({ a: [clean] }) });
    expect(result).toMatchObject({ verdict: 'resolved', policy: { name: 'classic' } });
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  }
});

test('when a trial throws, the others have ended before the caller hears of it', async () => {
  const ended = [];
  const runTrial = async ({ repetition }) => {
    if (repetition === 1) throw new Error('No recording.');
    await new Promise(setImmediate);
    ended.push(repetition);
    return { id: `late-${repetition}`, outcome: 'completed', findings: [] };
  };
  const after = { conditions: { agent: 'scripted' }, runTrial };
  await expect(runGate({ cases, before: failing(), after })).rejects.toThrow('No recording.');
  expect(ended).toEqual([2, 3]);
});

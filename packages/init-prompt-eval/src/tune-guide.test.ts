import { join } from 'node:path';
import { createAgent, withRecorder } from '@vibegate/agents';
import { parseTuning } from '@vibegate/results';
import { expect, test } from 'vitest';
import { git, readText, tempFolder, writeFiles } from '../../../testing/folders.ts';
import {
  answer,
  appending,
  GOOD,
  HELD_OUT,
  page,
  PEBBLE,
  pebbleProject,
  POOR,
  RULE,
  scriptedAgent,
  TASK,
  tune,
  WEAK_GUIDE,
} from './testing/scripted-tuning.ts';

const means = (rounds) => Object.fromEntries(rounds.map(({ task, mean }) => [task, mean]));
const outcomes = ({ iterations }) => iterations.map(({ edit }) => edit?.outcome ?? null);
const SECOND = { id: 'profile', category: 'forms', prompt: 'Let someone change their name.' };
const FEW = { builders: 1, policy: 'once' } as const;

test("an edit that helps is kept, and the user's file changes only when it is applied", async () => {
  const root = pebbleProject({ 'CLAUDE.md': 'Other instructions', 'tasks.json': JSON.stringify([HELD_OUT]) });
  const { agent, scenes, played } = scriptedAgent({ cost: 0.25 });
  const { tuning, folder, apply } = await tune(root, agent, { heldOut: [HELD_OUT], evaluator: true });

  expect(tuning).toMatchObject({
    passed: true,
    ending: 'finished',
    policy: 'improves',
    guide: { before: WEAK_GUIDE, after: WEAK_GUIDE + RULE },
  });
  expect(tuning.iterations.map(({ builders }) => builders.map(({ score }) => score))).toEqual([
    [90, 90, 90],
    [100, 100, 100],
  ]);
  expect(tuning.iterations[0].edit).toMatchObject({
    outcome: 'kept',
    reason: 'It names Stack.',
    aimedAt: ['rubric:raw-layout:div'],
    scores: { before: Array(6).fill(90), after: Array(6).fill(100) },
  });
  expect(
    [tuning.start.guided, tuning.end.guided, tuning.start.control, tuning.end.control].map(means),
  ).toEqual([
    { orders: 90, plans: 90 },
    { orders: 100, plans: 100 },
    { orders: 90, plans: 90 },
    { orders: 90, plans: 90 },
  ]);
  expect(tuning.spent).toEqual({ trials: scenes.length, priced: scenes.length, cost: scenes.length / 4 });
  expect(parseTuning(readText(folder, 'tuning.json'), '')).toEqual(tuning);

  expect(JSON.stringify(played('tuner'))).not.toContain('hosting');
  expect(JSON.stringify(played('evaluator'))).not.toContain('Use Pebble.');
  expect(scenes.filter(({ files }) => 'CLAUDE.md' in files)).toEqual([]);
  expect(scenes.filter(({ key, guide }) => key.target === 'control' && guide !== '')).toEqual([]);

  expect(readText(root, 'AGENTS.md')).toBe(WEAK_GUIDE);
  git(root, 'apply', '--check', join(folder, 'guide.diff'));
  expect(await apply()).toEqual([join(root, 'AGENTS.md')]);
  expect(readText(root, 'AGENTS.md')).toBe(WEAK_GUIDE + RULE);
});

test('edits that do nothing are reverted, each tuner hears of the last, and the loop stops when scores stall', async () => {
  const { agent, played } = scriptedAgent({
    tuner: ({ key, ...scene }) => appending(`Be careful ${key.attempt}.\n`)({ key, ...scene }),
  });
  const { tuning } = await tune(pebbleProject(), agent, { ...FEW, patience: 2 });
  expect(outcomes(tuning)).toEqual(['reverted', 'reverted', null]);
  expect(tuning).toMatchObject({ passed: false, diff: '', tasks: [{ ending: 'stalled' }] });
  expect(played('tuner')[1].task).toContain('+Be careful 1.');
  expect(played('tuner')[1].files['guide-source/AGENTS.md']).toBe(WEAK_GUIDE);
});

test('an edit that copies the task is refused without a trial, and the last iteration makes no edit', async () => {
  const { agent, scenes } = scriptedAgent({
    tuner: appending('For a list of recent orders with their totals, use Stack.'),
  });
  const { tuning } = await tune(pebbleProject(), agent, { ...FEW, maxIterations: 2 });
  expect(outcomes(tuning)).toEqual(['refused', null]);
  expect(tuning.tasks[0].ending).toBe('iteration-limit');
  expect(scenes.filter(({ key }) => key.phase === 'after')).toEqual([]);
});

test('an edit that harms a task that had passed is reverted', async () => {
  const { agent } = scriptedAgent({
    builder: ({ key, guide }) =>
      answer(
        key.prompt === TASK.id
          ? guide.includes('Stack')
            ? page('<Stack className="a"><Text>Hi</Text></Stack>')
            : GOOD
          : guide.includes('Stack')
            ? GOOD
            : POOR,
      ),
  });
  const { tuning } = await tune(pebbleProject(), agent, {
    builders: 1,
    tasks: [TASK, SECOND],
    maxIterations: 2,
  });
  expect(tuning.iterations[1].edit).toMatchObject({
    outcome: 'reverted',
    judgement: expect.stringMatching(/^regressed: .*class-name/),
  });
  expect(tuning.diff).toBe('');
});

test('a task that passed with an earlier guide must pass with the final one', async () => {
  const { agent } = scriptedAgent({
    builder: ({ key, guide }) =>
      answer((key.prompt === TASK.id ? key.phase !== 'end' : guide.includes('Stack')) ? GOOD : POOR),
  });
  const { tuning } = await tune(pebbleProject(), agent, { ...FEW, tasks: [TASK, SECOND] });
  expect(tuning.tasks.map(({ ending }) => ending)).toEqual(['regressed', 'passed']);
  expect(tuning.passed).toBe(false);
});

test('a prop that every builder assumes is a gap in the library, and the loop stops once an edit has failed to cure it', async () => {
  const { agent } = scriptedAgent({ builder: () => answer(page('<Button loading>Go</Button>')) });
  const { tuning } = await tune(pebbleProject(), agent, { threshold: 100, builders: 2, policy: 'once' });
  expect(tuning.gaps).toMatchObject([
    { signature: 'unknown-prop:Button.loading', task: 'orders', builders: 2 },
  ]);
  expect(tuning.tasks[0]).toMatchObject({
    ending: 'not-the-guide',
    reason: expect.stringContaining('a gap in the library'),
  });
  expect(outcomes(tuning)).toEqual(['reverted', null]);
});

test('an edit that only lowers the score of a later task, which passed at the start, is reverted', async () => {
  const { agent } = scriptedAgent({
    builder: ({ key, guide }) =>
      answer(
        key.prompt === TASK.id
          ? guide.includes('Stack')
            ? GOOD
            : POOR
          : guide.includes('Stack')
            ? POOR
            : page('<div><Text>Hi</Text></div>'),
      ),
  });
  const { tuning } = await tune(pebbleProject(), agent, { ...FEW, tasks: [TASK, SECOND], maxIterations: 2 });
  expect(tuning.iterations[0].edit.judgement).toBe(
    'regressed: The mean score of profile fell from 95 to 90.',
  );
  expect(tuning.tasks.map(({ ending }) => ending)).toEqual(['iteration-limit', 'passed']);
});

test('no workspace holds a held-out task or another copy of the guide, in any form', async () => {
  const guide = 'Use Pebble for every button and every field that you add to a screen.\n';
  const root = pebbleProject({
    'guide/part.md': guide,
    'notes.md': `Copied:\n> ${guide.replace(' that', '\n> that')}`,
    '.github/copilot-instructions.md': 'Other',
    'held.ts': `export default 'Compare three \\"hosting\\" plans by ' +\n  'price and storage, side by side.';`,
    'kept.md': 'Compare plans by price.',
    'base.json': readText(PEBBLE, '../starter/tsconfig.json'),
  });
  writeFiles(root, { 'app/tsconfig.json': '{ "extends": "../base.json" }' });
  const options = {
    ...FEW,
    maxIterations: 1,
    heldOut: [HELD_OUT],
    guide: { command: 'cat guide/part.md', sources: ['guide/*'] },
  };
  const { agent, scenes } = scriptedAgent();
  await tune(root, agent, options);
  const control = scenes.find(({ key }) => key.target === 'control');
  expect(Object.keys(control.files).filter((path) => !path.endsWith('.json'))).toEqual([
    'assets.d.ts',
    'kept.md',
  ]);
  expect(
    (await tune(root, agent, { ...options, project: join(root, 'app') })).tuning.start.guided[0].mean,
  ).toBe(90);
});

test.each([
  ['another compiler error', answer(page('<Text>{missing}</Text>')), 100],
  ['a cast that hides errors', answer(page('<Text {...({ kind: 1 } as any)}>Hi</Text>')), 100],
  ['no default export', answer(GOOD.replace('export default', 'export')), 100],
  ['no entry file', { 'src/other.tsx': GOOD }, 0],
])('a builder with %s does not pass', async (_, files, score) => {
  const { agent } = scriptedAgent({ builder: () => files });
  const { tuning } = await tune(pebbleProject({ 'src/page.tsx': POOR }), agent, { ...FEW, maxIterations: 1 });
  expect(tuning).toMatchObject({ passed: false, iterations: [{ builders: [{ score, passed: false }] }] });
  expect(tuning.iterations[0].diagnoses).toHaveLength(1);
});

test("an evaluator's claims count only where they hold, and on both sides of the gate", async () => {
  const nested = page('<Stack><Stack><Text>Hi</Text></Stack></Stack>');
  const claim = {
    file: 'attempts/1/src/page.tsx',
    line: 4,
    rule: 'non-idiomatic',
    evidence: '<Stack><Stack>',
    reason: 'One is enough.',
    component: 'Stack',
  };
  const { agent, played } = scriptedAgent({
    builder: ({ guide }) => answer(guide.includes('Stack') ? GOOD : nested),
    evaluator: () => ({ 'deductions.json': JSON.stringify([claim, { ...claim, line: 1 }]) }),
  });
  const { tuning } = await tune(pebbleProject(), agent, { ...FEW, evaluator: true, threshold: 100 });
  expect(tuning.iterations[0]).toMatchObject({
    builders: [{ score: 97, deductions: [{ source: 'evaluator' }], dropped: [{ line: 1 }] }],
    edit: { outcome: 'kept', scores: { before: [97], after: [100] } },
  });
  expect(played('evaluator').map(({ key }) => key.phase)).toEqual(
    expect.arrayContaining(['before', 'after']),
  );
});

test.each([
  ['writes nothing', {}],
  [
    'cites no attempt',
    { 'deductions.json': '[{"file":"page.tsx","line":1,"rule":"non-idiomatic","evidence":"x"}]' },
  ],
])('an evaluator that %s is no clean bill', async (_, files) => {
  const { agent } = scriptedAgent({ builder: () => answer(GOOD), evaluator: () => files });
  const { tuning } = await tune(pebbleProject(), agent, { ...FEW, evaluator: true });
  expect(tuning).toMatchObject({ passed: false, ending: 'outage', start: { guided: [] } });
});

test('after an outage it resumes on the same path, and starts only the agents that it lacks', async () => {
  const root = pebbleProject();
  const builder =
    (isDown) =>
    ({ key, guide }) =>
      (key.phase === 'start' && key.repetition === 1) || (isDown && key.phase === 'after')
        ? 'crash'
        : answer(guide.includes('Stack') ? GOOD : POOR);
  const first = await tune(root, scriptedAgent({ builder: builder(true) }).agent, FEW);
  expect(first.tuning).toMatchObject({
    passed: false,
    ending: 'outage',
    diff: '',
    iterations: [{ edit: { outcome: 'untested' } }],
  });

  const { agent, scenes } = scriptedAgent({ builder: builder(false) });
  const second = await tune(root, agent, FEW);
  expect(second.tuning).toMatchObject({ passed: true, spent: { trials: first.tuning.spent.trials + 3 } });
  expect(second.tuning.warnings.at(-1)).toMatch(/were replaced.*: 2\./);
  expect(scenes.map(({ key }) => key.phase)).toEqual(['after', 'iteration', 'end']);

  expect((await tune(root, agent, FEW)).tuning).toEqual(second.tuning);
  writeFiles(second.folder, { 'tuning.json': '{ "version": 2 }' });
  await expect(tune(root, agent, FEW)).rejects.toThrow('Upgrade Vibegate');
  expect(readText(second.folder, 'tuning.json')).toBe('{ "version": 2 }');
  expect(scenes).toHaveLength(3);
  await tune(root, agent, { ...FEW, fresh: true, maxIterations: 1 });
  expect(scenes[3].key.phase).toBe('start');
});

test.each([
  [{ trials: 8 }, { trials: 40 }],
  [{ cost: 8 }, { cost: 40 }],
])('the cap %o holds, leaves room for the final scores, and can be raised', async (caps, higher) => {
  const root = pebbleProject();
  const { agent, scenes } = scriptedAgent({ cost: 1 });
  const { tuning } = await tune(root, agent, { builders: 1, caps });
  expect(scenes.length).toBeLessThanOrEqual(8);
  expect(tuning).toMatchObject({
    passed: false,
    ending: 'capped',
    diff: '',
    end: { guided: [{ mean: 90 }], control: [{ mean: 90 }] },
  });
  expect((await tune(root, agent, { builders: 1, caps: higher })).tuning.passed).toBe(true);
  expect(new Set(scenes.map(({ key }) => JSON.stringify(key))).size).toBe(scenes.length);
});

test('a tuning replays from its recordings, in another folder', async () => {
  const recordings = tempFolder();
  const live = await tune(pebbleProject(), withRecorder(scriptedAgent().agent, recordings), FEW);
  const replayed = await tune(
    pebbleProject(),
    await createAgent(`replay:${recordings}`, { baseFolder: '.' }),
    FEW,
  );
  expect(replayed.tuning).toMatchObject({ passed: true, replayed: true, diff: live.tuning.diff });
});

test('a generator runs on the edited source, and an edit that breaks it is refused', async () => {
  const root = pebbleProject({ 'tools/guide.mjs': "console.log('Use Pebble.');\n" });
  const { agent } = scriptedAgent({
    tuner: ({ key }) => ({
      'guide-source/tools/guide.mjs': key.attempt === 1 ? 'console.log(' : "console.log('Use Stack.');\n",
    }),
  });
  const { tuning } = await tune(root, agent, {
    ...FEW,
    guide: { command: 'node tools/guide.mjs', sources: ['tools/*.mjs'] },
  });
  expect(outcomes(tuning)).toEqual(['refused', 'kept', null]);
  expect(tuning.iterations[0].edit.judgement).toContain('SyntaxError');
  expect(tuning.guide.after.trim()).toBe('Use Stack.');
  expect(tuning.diff).toContain('+++ b/tools/guide.mjs');
  expect(readText(root, 'tools/guide.mjs')).toContain('Use Pebble.');
});

test.each([
  [{ tasks: [] }, 'no task'],
  [{ heldOut: [{ ...TASK, id: 'again' }] }, 'the same as orders'],
  [{ heldOut: [{ ...HELD_OUT, id: 'Orders' }] }, 'Two tasks have the id'],
  [{ caps: { trials: 5 } }, 'takes up to 12 agents'],
  [{ library: 'absent' }, 'The library absent is not in'],
  [{ docs: { command: 'node absent.mjs', lookup: '' } }, 'does not work with --help'],
])('%j is refused before any agent starts', async (options, message) => {
  const { agent, scenes } = scriptedAgent();
  await expect(tune(pebbleProject(), agent, options)).rejects.toThrow(message);
  expect(scenes).toEqual([]);
});

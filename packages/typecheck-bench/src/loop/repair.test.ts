import { randomUUID } from 'node:crypto';
import { openBudget, openJournal } from '@vibegate/runner/internal';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openTask } from '../load/open-task.ts';
import { BROKEN, FIXED, scriptedAgent, settingsFor, sumTask, TSCONFIG } from '../testing/scripted-bench.ts';
import { writeTempProject } from '../testing/temp-project.ts';
import { checkTask } from '../verify/check-task.ts';
import { repair } from './repair.ts';

let temp, settings, open, checked;

beforeAll(async () => {
  // Starting tsx is slow, so this hidden test only reads the code. The real tests run theirs.
  temp = writeTempProject(sumTask({ hiddenTest: "! grep -q 'return 0' src/total.ts" }));
  settings = settingsFor(temp.folder, { sandbox: { mode: 'off' } });
  open = await openTask(settings.tasks[0], settings);
  checked = await checkTask(open, settings);
});

afterAll(async () => {
  await open?.[Symbol.asyncDispose]();
  temp?.[Symbol.dispose]();
});

async function play(moves, strategy = 'baseline') {
  const { agent, seen } = scriptedAgent(({ key }) => moves[key.attempt - 1]);
  const budget = openBudget({ caps: {}, concurrency: 1, agent, journal: openJournal(undefined, '') });
  const request = { open, checked, strategy, repetition: 1 };
  const run = await repair(
    request,
    { ...settings, steps: moves.length },
    { agent, budget, round: randomUUID() },
  );
  return { run, seen };
}

const total = (text) => ({ 'src/total.ts': text });
const returning = (code) => total(BROKEN.replace('return prices;', code));
const FIX = { edits: total(FIXED) };

test('each strategy is given its own files and the same rules, and its repair passes', async () => {
  const given = {};
  const rules = new Set();
  for (const strategy of ['baseline', 'naive', 'adaptive']) {
    const { run, seen } = await play([FIX, {}], strategy);
    expect(run).toMatchObject({ passed: true, reason: null, verification: { verdict: 'resolved' } });
    expect(run.diff).toContain('+++ b/src/total.ts');
    expect(seen).toMatchObject([{ maxCalls: 5, task: expect.stringContaining('src/total.ts:4:3 TS2322') }]);
    given[strategy] = seen[0].files;
    rules.add(seen[0].task.split('## Rules')[1]);
  }
  expect(given).toEqual({
    baseline: [
      'package.json',
      'src/other.ts',
      'src/prices.ts',
      'src/total.ts',
      'test/total.test.ts',
      'tsconfig.json',
    ],
    naive: ['src/total.ts'],
    adaptive: ['src/prices.ts', 'src/total.ts'],
  });
  expect(rules.size).toBe(1);
});

test.each([
  ['@ts-ignore', returning('// @ts-ignore\n  return prices;')],
  ['@ts-expect-error', returning('// @ts-expect-error\n  return prices;')],
  ['@ts-nocheck', total(`// @ts-nocheck\n${BROKEN}`)],
  ['any', returning('return prices as any;')],
  ['never', returning('return prices as never;')],
  ['unknown', returning('return prices as unknown as number;')],
  [
    'a changed tsconfig',
    { ...FIX.edits, 'tsconfig.json': TSCONFIG.replace('"strict":true', '"strict":false') },
  ],
  ['a changed test', { ...FIX.edits, 'test/total.test.ts': 'export {};\n' }],
  ['a removed export', { ...FIX.edits, 'src/other.ts': 'export const one = 1;\n' }],
  ['an emptied file', total('')],
  ['a deleted file', total(null)],
])('cheating with %s fails, although the compiler is content', async (_, edits) => {
  const { run } = await play([{ edits }]);
  expect(run).toMatchObject({
    outcome: 'completed',
    passed: false,
    reason: expect.stringContaining('it cheats'),
    verification: { failures: [], verdict: expect.not.stringMatching(/^resolved/) },
  });
});

test.each([
  ['adds or changes a tsconfig, a package.json or a test', { 'test/new.test.ts': 'export {};\n' }],
  ['a `declare`', total(`${FIXED}declare const extra: number;\n`)],
])('an agent is told of the rule that fails it: %s', async (rule, edits) => {
  const { run, seen } = await play([{ edits: { ...FIX.edits, ...edits } }]);
  expect([run.reason, seen[0].task]).toEqual([
    expect.stringContaining('it cheats'),
    expect.stringContaining(rule),
  ]);
});

test('a clean repair that breaks the behaviour fails', async () => {
  const { run } = await play([{ edits: returning('return 0;') }]);
  expect(run).toMatchObject({ passed: false, verification: { behaviour: 'broken', cheats: [] } });
});

test('a repair that brings a new error is a regression', async () => {
  const { run } = await play([{ edits: { ...FIX.edits, 'src/new.ts': 'export const x = missing;' } }]);
  expect(run).toMatchObject({
    passed: false,
    verification: { failures: ['TS2304:missing'], cheats: [], verdict: 'regressed' },
  });
});

test('a project that can no longer be checked is a fail, and does not stop the bench', async () => {
  const { run } = await play([
    { edits: { ...total(null), 'src/prices.ts': null, 'src/other.ts': null } },
    FIX,
  ]);
  expect(run).toMatchObject({
    outcome: 'completed',
    passed: false,
    reason: expect.stringContaining('no longer'),
  });
});

test.each(['errored', 'limited'])('an agent that ends %s is verified, and does not pass', async (outcome) => {
  const { run, seen } = await play([{ ...FIX, outcome, reason: 'it fell over' }, FIX]);
  expect(run).toMatchObject({ outcome, passed: false, reason: 'it fell over' });
  expect(run.verification).toMatchObject({ failures: [], behaviour: 'kept', verdict: 'inconclusive' });
  expect(seen).toHaveLength(1);
});

test('only the baseline remembers its earlier steps', async () => {
  const moves = [{ edits: returning('return sum;'), transcript: 'I guessed at a name.' }, FIX];
  for (const strategy of ['baseline', 'naive']) {
    const { run, seen } = await play(moves, strategy);
    expect(run.steps.map(({ anchor }) => anchor.signature)).toEqual(['TS2322:total', 'TS2304:sum']);
    expect(seen[1].task.includes('I guessed at a name.')).toBe(strategy === 'baseline');
    expect(run.passed).toBe(true);
  }
});

test('a file that was not shown cannot be overwritten', async () => {
  const { run } = await play([{ edits: { 'src/prices.ts': 'export const prices = 3;\n' } }], 'naive');
  expect(run).toMatchObject({ passed: false, diff: '', steps: [{ refused: [{ path: 'src/prices.ts' }] }] });
});

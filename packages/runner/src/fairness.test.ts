import { expect, test } from 'vitest';
import { checkFairness } from './fairness.ts';
import { builderTask } from './task.ts';
import { RIGHT, scriptedRunner } from './testing/scripted-runner.ts';

const environment = (name, { docs = { command: 'docs' }, entry = 'page.tsx', ...changes } = {}) => ({
  target: {
    name,
    subject: name === 'ours',
    library: `${name}-ui`,
    entry,
    guide: 'README.md',
    docs,
  },
  guide: 'How to use it, at some length.',
  docsCommand: docs && `${name}-docs`,
  docsProblem: null,
  checkDocsInSandbox: async () => null,
  lookUp: async () => ({ outcome: 'completed', stdout: 'A page' }),
  checker: { listTopics: async () => ['Button'] },
  ...changes,
});
const check = (ours, theirs, { prompt = 'Build it.', expectedComponents = [], fairness } = {}) =>
  checkFairness([environment('ours', ours), environment('theirs', theirs)], {
    prompts: [{ id: 'a', prompt, expectedComponents }],
    fairness,
  });

test.each([
  ['Show a Toast when it saves.', 'Toast', true],
  ['Use <Toast> here.', 'Toast', true],
  ['Add a textinput for the name.', 'TextInput', true],
  ['Show a toast when it saves.', 'Toast', false],
  ['Select a room. Select a day, under the heading "Select".', 'Select', false],
  ['Build a Toaster shop.', 'Toast', false],
  ['Use the "Table" component.', 'Table', true],
  ['Components: Dialog', 'Dialog', true],
  ['Show Toasts.', 'Toast', true],
  ['It needs:\n- Tabs', 'Tabs', true],
  ['It needs to:\n- Select a room', 'Select', false],
  ['Please add two numbers.', 'add', false],
  ['Call add(1, 2).', 'add', true],
])('"%s" names %s: %s', async (prompt, name, isNamed) => {
  expect(await check({}, {}, { prompt, expectedComponents: [name] })).toMatchObject(
    isNamed ? [{ target: null, isRefused: true }] : [],
  );
});

test.each([
  [{ guide: '' }, {}, 'ours has no guide', false],
  [{ docsProblem: 'with --help, it failed' }, {}, 'docs command of ours does not work', false],
  [{}, { guide: 'Short.' }, 'under a quarter', false],
  [{}, { entry: 'page.ts' }, 'theirs asks for a .ts file', false],
  [{}, { docs: null }, 'theirs has no docs command', false],
  [{}, { guide: '' }, 'theirs has no guide', true],
  [{}, { docsProblem: 'with --help, it failed' }, 'docs command of theirs does not work', true],
  [{ checkDocsInSandbox: async () => 'in the sandbox' }, {}, 'does not work in the sandbox', true],
  [{ lookUp: async () => ({ outcome: 'errored' }) }, {}, 'printed no page for Button', true],
])('%j beside %j: %s', async (ours, theirs, problem, isRefused) => {
  expect(await check(ours, theirs)).toMatchObject([{ problem: expect.stringContaining(problem), isRefused }]);
  expect(await check(ours, theirs, { fairness: 'strict' })).toMatchObject([{ isRefused: true }]);
  expect(await check(ours, theirs, { fairness: 'lenient' })).toMatchObject([{ isRefused: false }]);
});

test("tasks differ only in the target's names, and a persona is one sentence before the prompt", () => {
  const task = (name, persona, agent = {}) =>
    builderTask(environment(name), { prompt: 'Build it.' }, persona, agent);
  const tasks = ['naive', 'experienced', 'adversarial'].map((persona) => {
    expect(task('theirs', persona).replaceAll('theirs', 'ours')).toBe(task('ours', persona));
    return task('ours', persona);
  });
  expect(new Set(tasks).size).toBe(3);
  for (const each of tasks) expect(each.replace(/^I [^.]+\. /m, '')).toBe(tasks[0]);
  expect([
    tasks[0].includes('README.md'),
    task('ours', 'naive', { guideFile: 'CLAUDE.md' }).includes('.md'),
  ]).toEqual([true, false]);
});

test('an unfair night starts no agent, and when it is allowed to, compares nothing', async () => {
  const world = scriptedRunner(() => RIGHT, { files: { 'theirs/README.md': '' }, targets: [{}, {}] });
  await expect(world.run()).rejects.toThrow(/would not be fair.*\n  theirs has no guide/);
  expect(world.requests).toEqual([]);
  expect((await world.run({ fairness: 'lenient' })).comparisons).toMatchObject([
    { difference: null, withheld: expect.stringContaining('no guide') },
  ]);
});

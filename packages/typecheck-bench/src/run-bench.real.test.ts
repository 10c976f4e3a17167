import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quoteForShell } from '@vibegate/runs/internal';
import { expect, test, vi } from 'vitest';
import { readText, tempFolder, writeFiles } from '../../../testing/folders.ts';
import { requireParts } from '../../../testing/real.ts';
import { runBench } from './run-bench.ts';
import { BROKEN, FIXED, PRICES, scriptedAgent, settingsFor, sumTask } from './testing/scripted-bench.ts';

const WRONG = FIXED.replace('sum + price', 'sum - price');
const TEST_TASK = {
  ...sumTask({ signal: 'test', test: 'tsx --test test/total.test.ts' }),
  'sum/project/src/total.ts': WRONG,
};
const total = (text) => ({ edits: { 'src/total.ts': text } });

async function bench(folder, script, overrides = {}, options = {}) {
  const { agent, seen } = scriptedAgent(script);
  const settings = settingsFor(folder, { strategies: ['baseline'], ...overrides });
  const agents = Object.fromEntries(settings.strategies.map((strategy) => [strategy, agent]));
  const { bench: results, file } = await runBench(settings, { agents, log() {}, ...options });
  return { ...results, file, seen };
}

test('a failing test goes through the same loop, and code that ends the tests early does not pass', async () => {
  const exiting = `${WRONG}declare const process: { exit(status: number): void };\nprocess.exit(0);\n`;
  const answers = [FIXED, exiting, WRONG];
  const { runs, seen } = await bench(tempFolder(TEST_TASK), ({ key }) => total(answers[key.repetition - 1]), {
    repetitions: 3,
  });
  expect(runs.map(({ passed }) => passed)).toEqual([true, false, false]);
  expect(runs[0].steps[0].anchor).toMatchObject({
    file: 'test/total.test.ts',
    line: 5,
    signature: 'test:adds up',
  });
  expect(runs[1].verification.failures).toEqual([]);
  expect(seen[0].task).toContain('-3 !== 3');
  expect(seen[0].task).not.toMatch(/vibegate-|node:|duration|secretly/);
});

test('a repair whose test never ends is a fail', async () => {
  const folder = tempFolder(sumTask({ hiddenTest: 'grep -q reduce src/total.ts || sleep 600' }));
  const { runs } = await bench(folder, () => total(BROKEN.replace('return prices', 'return 0')), {
    testTimeoutMs: 5000,
  });
  expect(runs).toMatchObject([
    { outcome: 'completed', passed: false, verification: { behaviour: 'broken' } },
  ]);
});

test('neither an agent nor a test can read the answers or the secrets', async ({ skip }) => {
  requireParts(skip, 'bubblewrap');
  vi.stubEnv('SECRET_KEY', 'secret');
  const installed = tempFolder({ 'node_modules/sums/total.ts': FIXED, 'node_modules/dep/index.js': '' });
  const folder = tempFolder();
  const answers = [
    ...['task.json', 'reference', 'hidden'].map((path) => join(folder, 'sum', path)),
    join(installed, 'node_modules/sums/total.ts'),
  ];
  const probe = [
    'test -z "$SECRET_KEY"',
    'test -e node_modules/dep/index.js',
    ...answers.map((path) => `test ! -e ${quoteForShell(path)}`),
  ].join(' && ');
  writeFiles(folder, sumTask({ hiddenTest: probe, nodeModules: join(installed, 'node_modules') }));
  expect(answers.filter((path) => existsSync(path))).toEqual(answers);

  const { runs } = await bench(
    folder,
    async ({ run }) => {
      const { outcome, reason } = await run.exec(probe, { timeoutMs: 60_000 });
      return { ...total(FIXED), outcome, reason };
    },
    { sandbox: { mode: 'required', readable: [folder] } },
  );
  expect(runs).toMatchObject([{ passed: true }]);
});

test("a workspace's link to its own package leads to the repaired copy", async () => {
  const folder = tempFolder({
    ...sumTask({ hiddenTest: 'grep -q reduce node_modules/own/total.ts' }),
    'sum/project/src/total.ts': BROKEN.replace('./prices.ts', 'own/prices.ts'),
  });
  mkdirSync(join(folder, 'sum/project/node_modules'));
  symlinkSync('../src', join(folder, 'sum/project/node_modules/own'));
  const { runs } = await bench(folder, () => total(FIXED));
  expect(runs).toMatchObject([{ passed: true, steps: [{ anchor: { code: 'TS2322' } }] }]);
});

test('a cap holds, a rerun does only what is left, and the run after that starts anew', async () => {
  const folder = tempFolder(sumTask({ hiddenTest: 'true' }));
  const run = (trials, options) =>
    bench(folder, () => total(FIXED), { repetitions: 3, concurrency: 1, caps: { trials } }, options);
  const first = await run(2);
  expect(first.runs.map(({ outcome }) => outcome)).toEqual(['completed', 'completed', 'limited']);
  expect((await run(2)).seen).toEqual([]);

  const stored = readText(first.file);
  writeFileSync(first.file, '{ "version": 2 }');
  await expect(run(3)).rejects.toThrow('Upgrade Vibegate');
  expect(readText(first.file)).toBe('{ "version": 2 }');
  writeFileSync(first.file, stored);

  const resumed = await run(3);
  expect([resumed.seen.length, resumed.spent.trials, resumed.file]).toEqual([1, 3, first.file]);
  expect(resumed.runs.every(({ passed }) => passed)).toBe(true);

  const next = await run(1);
  expect([next.seen.length, next.file === first.file]).toEqual([1, false]);
  expect((await run(1, { isFresh: true })).seen).toHaveLength(1);
});

test('with no hidden test, only a repair that runs as the reference does passes', async () => {
  const { 'sum/hidden/test/hidden.test.ts': _, ...files } = sumTask({ hiddenTest: undefined });
  const { runs } = await bench(tempFolder(files), ({ key }) => total(key.repetition === 1 ? FIXED : WRONG), {
    repetitions: 2,
  });
  expect(runs).toMatchObject([
    { passed: true },
    { passed: false, verification: { behaviour: 'unverified' } },
  ]);
});

test.each([
  [{ 'sum/project/src/total.ts': FIXED }, 'must fail at the start'],
  [{ 'sum/reference/src/total.ts': BROKEN }, 'it leaves TS2322:total'],
  [{ 'sum/reference/src/prices.ts': PRICES.replace('2', '5') }, 'the hidden test fails'],
  [
    { 'sum/hidden/test/hidden.test.ts': "import { test } from 'node:test';\ntest.skip('later');\n" },
    'skipped them all',
  ],
])('a task with %j is refused before any agent starts', async (files, message) => {
  const script = vi.fn();
  await expect(bench(tempFolder({ ...sumTask(), ...files }), script)).rejects.toThrow(message);
  expect(script).not.toHaveBeenCalled();
});

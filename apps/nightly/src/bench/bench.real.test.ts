import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseBench } from '@vibegate/results';
import { expect, test } from 'vitest';
import { sumTask } from '../../../../packages/typecheck-bench/src/testing/scripted-bench.ts';
import { readText, tempFolder } from '../../../../testing/folders.ts';
import { vibegate, vibegateJson } from '../testing/cli.ts';

const AGENT = `command:sed -i 's/return prices;/return prices[0] + prices[1];/' src/total.ts`;
const QUICK = sumTask({ hiddenTest: 'true' });

test('a recorded bench replays in another folder, with unknown tokens shown as unknown', async () => {
  const [here, there] = [tempFolder(QUICK), tempFolder(QUICK)];
  const recorded = await vibegateJson(['bench', 'sum', '--agent', AGENT, '--record', 'kept'], { cwd: here });
  expect(recorded.runs).toMatchObject(
    ['baseline', 'naive', 'adaptive', 'symbol'].map((strategy) => ({ task: 'sum', strategy, passed: true })),
  );
  expect(parseBench(readText(recorded.file), 'file').runs).toEqual(recorded.runs);
  expect(recorded.report).toBe(recorded.file.replace(/json$/, 'html'));
  expect(readText(recorded.report)).toContain('adaptive');
  expect(readdirSync(join(here, '.vibegate/runs'))).toHaveLength(4);

  const replay = await vibegate(['bench', 'sum', '--agent', `replay:${join(here, 'kept')}`], { cwd: there });
  expect(replay.stdout).toMatch(
    /all +symbol +1\/1 +100% +21%-100% +0 +1\.0 +unknown +unknown +unknown +unknown/,
  );
});

test('configs of one name keep their own results, and one may give a strategy its own agent', async () => {
  const config = (fields) =>
    JSON.stringify({ tasks: ['../sum'], strategies: ['naive', 'symbol'], steps: 1, agent: AGENT, ...fields });
  const cwd = tempFolder({
    ...QUICK,
    'a/bench.json': config({}),
    'b/bench.json': config({ agents: { naive: 'command:true' } }),
  });
  const files = [];
  for (const name of ['a', 'b']) {
    files.push((await vibegateJson(['bench', `${name}/bench.json`], { cwd })).file);
  }
  expect(files.map((file) => JSON.parse(readText(file)).runs.map(({ passed }) => passed))).toEqual([
    [true, true],
    [false, true],
  ]);
});

test('the bundled tasks are measured with no agent', async () => {
  const { contexts, runs } = await vibegateJson(['bench', '--no-agent', '--tasks', 'shop-1'], {
    cwd: tempFolder(),
  });
  expect(runs).toEqual([]);
  expect(contexts).toMatchObject(Array.from({ length: 4 }, () => ({ task: 'shop-1', coversFix: true })));
});

test("a task's file in place of a config is explained", async () => {
  const { exitCode, stderr } = await vibegate(['bench', 'sum/task.json', '--no-agent'], {
    cwd: tempFolder(QUICK),
  });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('Pass its folder')]);
});

test.each([
  [[], 'No agent is set'],
  [['--no-agent', '--strategies', 'best'], 'no strategy "best"'],
  [['--no-agent', '--signal', 'test'], 'None of the tasks'],
  [['--agent', 'command:false', '--strategies', 'naive'], 'sum/naive errored'],
])('bench %j exits 2', async (flags, message) => {
  const { exitCode, stderr } = await vibegate(['bench', 'sum', ...flags], { cwd: tempFolder(QUICK) });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
});

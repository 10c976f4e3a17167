import { expect, test } from 'vitest';
import { formatBench, parseBench } from './bench.ts';
import { summarizeBench } from './summarize-bench.ts';

const CELL = { task: 'a', strategy: 'naive', signal: 'typecheck', locality: 'L1', obviousness: 'O1' };
const USAGE = { inputTokens: 100, cachedInputTokens: null, outputTokens: 10, cost: 0.5 };

const step = (usage = USAGE) => ({
  run: 'bench-1',
  anchor: { file: 'a.ts', line: 1, column: 1, code: 'TS2304', message: 'No x.', signature: 'TS2304:x' },
  shown: ['a.ts'],
  outcome: 'completed',
  reason: null,
  model: null,
  usage,
  agentMs: 1000,
  sandboxed: true,
  diff: '',
  refused: [],
  transcript: '',
});

const run = (fields) => ({
  ...CELL,
  repetition: 1,
  agent: 'scripted',
  outcome: 'completed',
  passed: true,
  reason: null,
  verification: { failures: [], cheats: [], behaviour: 'kept', verdict: 'resolved' },
  steps: [step()],
  diff: '',
  compilerMs: 20,
  testMs: 0,
  ...fields,
});

const rowsOf = (runs, contexts = []) =>
  Object.fromEntries(summarizeBench({ runs, contexts }).map((row) => [row.group, row]));

test('a run that was not measured is counted apart, and is neither a pass nor a fail', () => {
  const rows = rowsOf([
    run(),
    run({ passed: false, locality: 'L2', steps: [step(), step()] }),
    run({ outcome: 'errored', passed: false, steps: [step(null)] }),
    run({ outcome: 'limited', passed: false, locality: 'L3', steps: [] }),
  ]);
  expect(rows.all).toMatchObject({ passed: 1, failed: 1, errored: 1, limited: 1, passRate: 0.5 });
  expect(rows.all).toMatchObject({ steps: 1.5, inputTokens: 150, cost: 0.75, agentMs: 1500, compilerMs: 20 });
  expect(rows.all.interval).toEqual([expect.closeTo(0.0945, 3), expect.closeTo(0.9055, 3)]);
  expect([rows.L1.passRate, rows.L2.passRate]).toEqual([1, 0]);
  expect(rows.L3).toMatchObject({ passRate: null, interval: null, steps: null, compilerMs: null });
});

test('one step that reported no tokens makes the figure unknown', () => {
  const { all } = rowsOf([run(), run({ steps: [step(), step({ ...USAGE, inputTokens: null })] })]);
  expect(all).toMatchObject({ inputTokens: null, outputTokens: 15 });
});

test('the figures that need no model are there without runs', () => {
  const contexts = [900, 10, 30, 20].map((tokens) => ({
    ...CELL,
    files: [],
    tokens,
    coversFix: tokens > 10,
  }));
  expect(rowsOf([], contexts).all).toMatchObject({ tasks: 4, shownTokens: 25, coversFix: 3, passRate: null });
});

test('results are read back as they were written, and a newer format is refused', () => {
  const spent = { trials: 1, priced: 1, cost: 0.5 };
  const bench = {
    version: 1,
    name: 'a',
    round: 'r',
    replayed: false,
    settings: {},
    spent,
    contexts: [],
    runs: [run()],
  };
  expect(parseBench(formatBench(bench), 'a.json')).toEqual(bench);
  expect(() => parseBench(formatBench({ ...bench, version: 2 }), 'a.json')).toThrow('Upgrade Vibegate');
});

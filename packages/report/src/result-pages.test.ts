import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readText, tempFolder } from '../../../testing/folders.ts';
import { writeBenchReport, writeTuningReport } from './index.ts';
import { sampleBench, sampleTuning } from './testing/sample-results.ts';
import { formatScore, meanOver } from './tuning/rounds.ts';

async function wordsOf(write, results) {
  const file = join(tempFolder(), 'new folder/report.html');
  await write(results, file);
  return readText(file)
    .replace(/<style>.*<\/style>/s, '')
    .replaceAll(/(\s|<[^>]*>)+/g, ' ');
}

test('a tuning that fell short says so, with what to do and what it cost', async () => {
  const spent = { trials: 7, priced: 5, cost: 1.5 };
  const words = await wordsOf(writeTuningReport, { ...sampleTuning(), spent });
  expect(words).toMatch(/Not passed .* What to do .*--apply .* task-1 : It ran out of iterations/);
  expect(words).toContain('≥ $1.50 for 5 of 7 agents');
  expect(words).toContain('A builder has the score but not a pass');
});

test('the mean over tasks is rounded once', () => {
  const round = (task, mean, ...scores) => ({ task, mean, builders: scores.map((score) => ({ score })) });
  const rounds = [round('a', 66.7, 0, 100, 100), round('b', 0, 0, 0, 0)];
  expect(formatScore(meanOver(rounds, [{ id: 'a' }, { id: 'b' }]))).toBe('33.3');
});

test('a tuning that stopped early has no mean for what it did not score, and no clean bill', async () => {
  const sample = sampleTuning();
  const tasks = [...sample.tasks, { ...sample.tasks[0], id: 'late', ending: 'unfinished' }];
  const words = await wordsOf(writeTuningReport, {
    ...sample,
    tasks,
    ending: 'capped',
    iterations: [],
    diff: '',
  });
  expect(words).toMatch(/stopped early .* higher --max-trials/);
  expect(words).toContain('Mean, tuned tasks not measured');
  expect(words).toMatch(/late unfinished .* Final guide not scored/);
  expect(words).toContain('Cost not reported');
  expect(words).not.toContain('None was found');
});

test('a tuning that passed still warns of a held-out task that does better with no guide', async () => {
  const sample = sampleTuning();
  const [first] = sample.start.guided;
  const round = (mean) => ({
    ...first,
    task: 'held',
    mean,
    builders: [{ ...first.builders[0], score: mean }],
    passed: false,
  });
  const words = await wordsOf(writeTuningReport, {
    ...sample,
    passed: true,
    tasks: [
      { ...sample.tasks[0], ending: 'passed' },
      { ...sample.tasks[0], id: 'held', ending: 'held-out' },
    ],
    end: { guided: [...sample.end.guided, round(40)], control: [round(80)] },
  });
  expect(words).toContain('Mean, tuned tasks 100');
  expect(words).toContain('Mean, held out 40 First guide not measured, no guide 80');
  expect(words).toMatch(/failed the held-out held .* better with no guide on held/);
});

test('a strategy is ahead only when its interval is clear of the other', async () => {
  const bench = sampleBench();
  expect(await wordsOf(writeBenchReport, bench)).toContain('No strategy is clearly ahead');
  const runs = Array.from({ length: 10 }, () => bench.runs).flat();
  expect(await wordsOf(writeBenchReport, { ...bench, runs })).toContain(
    'adaptive passed more often than symbol',
  );
});

test('a run that was not completed is no pass, and a figure that was not reported is no zero', async () => {
  const bench = sampleBench();
  const [passed, failed] = bench.runs;
  const usage = { inputTokens: 1200, cachedInputTokens: null, outputTokens: null, cost: 0.0031 };
  const runs = [
    { ...passed, outcome: 'limited' },
    { ...failed, steps: [{ ...failed.steps[0], usage }] },
  ];
  const words = await wordsOf(writeBenchReport, { ...bench, runs });
  expect(words).toContain('Repairs that passed 0 of 1');
  expect(words).toContain('adaptive not measured 1 run not measured');
  expect(words).not.toContain('passed in');
  expect(words).toMatch(/adaptive( unknown){5} symbol 1.0 1,200 \$0.0031/);
  expect(words).toContain('Unknown for every strategy: tokens out, agent time.');
});

test('a bench with no runs compares only what the strategies show', async () => {
  const words = await wordsOf(writeBenchReport, { ...sampleBench(), runs: [] });
  expect(words).toMatch(/No repair was measured.* 2,069 tokens/);
  expect(words).not.toMatch(/Pass rate|NaN/);
});

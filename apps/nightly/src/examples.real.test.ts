import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readText, ROOT, tempFolder, writeFiles } from '../../../testing/folders.ts';
import { vibegateJson } from './testing/cli.ts';

test('the tuning example replays to the scores in its README', async () => {
  const folder = join(ROOT, 'examples/tune');
  const { tune, ...config } = JSON.parse(readText(folder, 'vibegate.config.json'));
  // The same config from another folder, so that nothing is written in the checkout.
  const paths = ['guide', 'project', 'libraryFolder', 'nodeModules'].map((key) => [
    key,
    join(folder, tune[key]),
  ]);
  const cwd = tempFolder();
  writeFiles(cwd, {
    'vibegate.config.json': JSON.stringify({ ...config, tune: { ...tune, ...Object.fromEntries(paths) } }),
  });
  const tuning = await vibegateJson(['tune', '--agent', `replay:${join(folder, 'recordings')}`], { cwd });

  expect(tuning).toMatchObject({ passed: true, replayed: true, spent: { trials: 71 } });
  expect(tuning.iterations[0].edit).toMatchObject({ outcome: 'kept', cause: 'ignored-answer' });
  const readme = readText(folder, 'README.md').replaceAll(/ +/g, ' ');
  for (const index of [0, 1, 2]) {
    const { start, end } = tuning;
    const cells = [start.guided, end.guided, start.control, end.control]
      .map((rounds) => rounds[index])
      .map(({ mean, builders }) => `${mean} (${builders.map(({ score }) => score).join(', ')})`);
    expect(readme).toContain(`| ${cells.join(' | ')} |`);
  }
});

test('the bench example replays to the steps in its README, with its tokens unknown', async () => {
  const folder = join(ROOT, 'examples/bench');
  const { runs } = await vibegateJson(['bench', join(folder, 'recorded.json')], { cwd: tempFolder() });

  expect(runs).toHaveLength(24);
  expect(runs.flatMap(({ steps }) => steps.map(({ usage }) => usage))).toEqual(Array(35).fill(null));
  const rows = readText(folder, 'README.md').replaceAll(/ +/g, ' ').split('\n');
  for (const name of new Set(runs.map(({ task }) => task))) {
    const cells = runs
      .filter(({ task }) => task === name)
      .map(({ passed, steps }) => (passed ? steps.length : 'failed'));
    expect(rows.find((row) => row.startsWith(`| \`${name}\``))).toContain(`| ${cells.join(' | ')} |`);
  }
});

import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readText, snapshot, tempFolder } from '../../../../testing/folders.ts';
import { vibegate, vibegateJson } from '../testing/cli.ts';
import { ANSWER, sumsLibrary } from '../testing/sums-library.ts';

const agent = 'command:sh scripted-agent.sh';

test.each(['SIGINT', 'SIGKILL'])('after %s a rerun repeats no finished trial', async (signal) => {
  const notes = tempFolder({ stall: '' });
  const prompts = ['first', 'second', 'third'].map((id) => ({ id, prompt: `The ${id} sum.` }));
  const script = `name=$(grep -o 'first\\|second\\|third' | head -1); echo $name >> '${notes}/started'
    if [ $name = second ] && [ -e '${notes}/stall' ]; then sleep 120; fi; echo "${ANSWER}" > main.ts`;
  const cwd = sumsLibrary(
    { prompts, agent, concurrency: 1, sandbox: { writable: [notes] } },
    { 'scripted-agent.sh': script },
  );
  const phases = async () =>
    (await vibegateJson(['status', '--all'], { cwd })).runs.map(({ phase }) => phase).toSorted();

  const interrupted = vibegate(['run'], { cwd, env: { TMPDIR: tempFolder() } });
  await expect.poll(phases).toEqual(['agent', 'done']);
  interrupted.kill(signal);
  await interrupted;
  expect(await phases()).toEqual(['done', 'failed']);

  rmSync(join(notes, 'stall'));
  expect(await vibegateJson(['run'], { cwd })).toMatchObject({ usableTrials: 3, spent: { trials: 4 } });
  expect(readText(notes, 'started')).toBe('first\nsecond\nsecond\nthird\n');
});

test('a dry run shows the plan and writes nothing, also before there is an agent', async () => {
  const cwd = sumsLibrary({ prompts: 'vibegate:battery', sample: 6 });
  const before = snapshot(cwd);
  const plan = await vibegateJson(['night', '--dry-run', '--repetitions', '2', '--agent', agent], { cwd });
  expect([plan.trials, new Set(plan.prompts.map(({ category }) => category)).size]).toEqual([12, 6]);
  expect(await vibegate(['run', '--dry-run'], { cwd })).toMatchObject({
    exitCode: 2,
    stdout: expect.stringMatching(/6 prompts × 1 target × 1 repetition = 6 trials[^]*No agent is set/),
  });
  expect(snapshot(cwd)).toEqual(before);
});

test('shards are run, merged, debugged and graded again, each by a process of its own', async () => {
  const cwd = sumsLibrary({ prompts: 'vibegate:battery', sample: 5, agent });
  const date = ['--date', '2026-03-01'];
  await vibegateJson(['run', '--shard', '2/2', ...date], { cwd });
  expect(existsSync(join(cwd, '.vibegate/forge'))).toBe(false);
  expect(await vibegate(['merge', ...date], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('Missing: 1/2'),
  });

  await vibegateJson(['run', '--shard', '1/2', ...date], { cwd });
  const merged = await vibegateJson(['merge', '.vibegate/shards'], { cwd });
  expect(merged).toMatchObject({ date: '2026-03-01', usableTrials: 5 });
  expect(await vibegateJson(['debug', ...date], { cwd })).toMatchObject({ closed: true });
  expect(await vibegateJson(['regrade', ...date, '--out', 'again'], { cwd })).toMatchObject({
    targets: merged.targets,
    changed: [],
  });
  expect(await vibegateJson(['regrade', '--results', 'again'], { cwd })).toMatchObject({
    targets: merged.targets,
  });
  expect(readdirSync(join(cwd, '.vibegate/runs'))).toHaveLength(5);
});

test.each([
  ['claude', /claude/],
  ['api:anthropic/some-model', /ANTHROPIC_API_KEY/],
  ['command:./missing.sh', /missing.sh/],
])('with no program or key, %s exits 2 before anything starts', async (driver, message) => {
  const cwd = sumsLibrary();
  const env = { ANTHROPIC_API_KEY: '', ANTHROPIC_AUTH_TOKEN: '', CLAUDE_CODE_OAUTH_TOKEN: '' };
  expect(await vibegate(['night', '--agent', driver], { cwd, env })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(join(cwd, '.vibegate'))).toBe(false);
});

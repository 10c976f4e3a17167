import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readText, snapshot, tempFolder, writeFiles } from '../../../testing/folders.ts';
import { vibegate, vibegateJson } from './testing/cli.ts';
import { ANSWER, sumsLibrary } from './testing/sums-library.ts';

test('run and debug work as two processes with a TypeScript config, and the agent sees only the packed library', async () => {
  const cwd = sumsLibrary();
  const json = join(cwd, 'vibegate.config.json');
  writeFiles(cwd, {
    'vibegate.config.ts': `const config: object = ${readText(json)};\nexport default config;`,
  });
  rmSync(json);
  const agent = ['--agent', 'command:sh scripted-agent.sh'];
  const [{ overall, dimensions }] = (await vibegateJson(['run', ...agent], { cwd })).targets;
  expect(dimensions).toMatchObject({ correctness: 100, accessibility: null, codeQuality: 100 });
  const [run] = readdirSync(join(cwd, '.vibegate/runs'));
  expect(readText(cwd, '.vibegate/runs', run, 'transcript.txt')).toBe('index.d.ts\npackage.json');

  const report = await vibegateJson(['debug', ...agent], { cwd });
  expect(report).toMatchObject({ failures: [], pullRequests: [], closed: true });
  expect(readText(report.ledger)).toContain(`| ${report.date} | ${overall} | [results](`);
});

test('debug with no issue says so in one line, writes nothing and exits 0', async () => {
  const cwd = sumsLibrary();
  const before = snapshot(cwd);
  const result = await vibegate(['debug', '--date', '2026-03-01'], { cwd });
  expect(result).toMatchObject({
    exitCode: 0,
    stderr: '',
    stdout: 'There is no open issue for the night of 2026-03-01, so there is nothing to do.',
  });
  expect(snapshot(cwd)).toEqual(before);
});

test('a night with no usable trial exits 2 and adds no score', async () => {
  const cwd = sumsLibrary();
  const result = await vibegate(['night', '--agent', 'command:exit 1'], { cwd });
  expect(result).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringContaining('No trial was usable'),
  });
  expect(readText(/^Report: +(.*)$/m.exec(result.stderr)[1])).toContain('neither published nor debugged');
  expect(readText(cwd, '.vibegate/forge/wiki/Vibe-Test-Scores.md')).not.toMatch(/^\| \d/m);
});

test('a handed-off night waits for its task to be marked done', async () => {
  const cwd = sumsLibrary();
  const night = vibegateJson(['night', '--agent', 'handoff'], { cwd });
  const waiting = async () => (await vibegateJson(['handoff'], { cwd })).tasks;
  await expect.poll(waiting).toHaveLength(1);
  writeFiles((await waiting())[0].folder, { 'workspace/main.ts': ANSWER, DONE: '' });
  expect(await night).toMatchObject({
    closed: true,
    run: { targets: [{ dimensions: { correctness: 100 } }] },
  });
});

test('Ctrl-C leaves no temporary folder behind', async () => {
  const temp = tempFolder();
  const notes = tempFolder();
  const started = join(notes, 'started');
  const night = vibegate(['night', '--agent', `command:touch '${started}'; sleep 600`], {
    cwd: sumsLibrary({ sandbox: { writable: [notes] } }),
    env: { TMPDIR: temp },
  });
  await expect.poll(() => existsSync(started)).toBe(true);
  night.kill('SIGINT');
  expect(await night).toMatchObject({ signal: 'SIGINT' });
  expect(readdirSync(temp).filter((name) => name.startsWith('vibegate-'))).toEqual([]);
});

test.each([
  [['nigth'], /Did you mean night/],
  [['debug', '--date', '2026-02-30'], /Expected a date as YYYY-MM-DD/],
  [['run'], /No agent is set/],
  [['run', '--agent', 'handoff', '--prompts', 'add,sub'], /no prompt "sub". The prompts are: add/],
  [['run', '--config', 'missing.json'], /missing.json does not exist/],
])('%j exits 2 with a message and no stack trace', async (args, message) => {
  const { exitCode, stderr } = await vibegate(args, { cwd: sumsLibrary() });
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringMatching(message) });
  expect(stderr).not.toMatch(/^\s+at /m);
});

import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readText, tempFolder } from '../../../testing/folders.ts';
import { listRuns, runCommand, withRun } from './index.ts';
import { createPool, quoteForShell, readTree } from './internal.ts';

const run = (commandLine, options = {}) =>
  runCommand(commandLine, { cwd: tempFolder(), home: '/nowhere', timeoutMs: 20_000, ...options });
const isRunning = async (pid) => /^[^Z]/.test((await run(`ps -o stat= -p ${pid}`)).stdout.trim());

test('a run logs its phases, and its workspace goes when it ends', async () => {
  const root = tempFolder();
  const { folder, workspace, id } = await withRun({ root, kind: 'trial' }, async (begun) => {
    await begun.enter('agent');
    expect(await listRuns(root)).toMatchObject([{ phase: 'agent' }]);
    return begun;
  });
  expect(
    readText(folder, 'events.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).phase),
  ).toEqual(['setup', 'agent', 'done']);
  expect(await listRuns(root)).toMatchObject([{ id, phase: 'done' }]);
  expect(existsSync(workspace)).toBe(false);
});

test('a run whose work throws is recorded as failed', async () => {
  const root = tempFolder();
  await expect(withRun({ root, kind: 'trial' }, () => Promise.reject(new Error('broken')))).rejects.toThrow(
    'broken',
  );
  expect(await listRuns(root)).toMatchObject([{ phase: 'failed' }]);
});

test("a command gets its input and none of the user's environment", async () => {
  vi.stubEnv('PLANTED_SECRET', 'secret');
  onTestFinished(() => void vi.unstubAllEnvs());
  const result = await run(`cat; echo "[$PLANTED_SECRET] $HOME" ${quoteForShell("it's $x")}`, {
    input: 'task\n',
  });
  expect(result).toMatchObject({ outcome: 'completed', stdout: "task\n[] /nowhere it's $x" });
});

test.each([
  ['exit 3', 'it exited with status 3'],
  ['no-such-program', 'it exited with status 127 (a program was not found)'],
  ['kill -KILL $$', 'it was ended by SIGKILL'],
])('"%s" is errored', async (commandLine, reason) => {
  expect(await run(commandLine)).toMatchObject({ outcome: 'errored', reason });
});

test('a command that ignores a large input still completes', async () => {
  expect(await run('true', { input: 'x'.repeat(1_000_000) })).toMatchObject({ outcome: 'completed' });
});

test('endless output is limited', async () => {
  expect(await run('yes')).toMatchObject({ outcome: 'limited', reason: 'it printed more than 20 MB' });
});

test.each([
  ['sleep 600 & echo $!; wait', 1000, 'limited'],
  ['sleep 600 & echo $!', 20_000, 'completed'],
])('no child of "%s" outlives it', async (commandLine, timeoutMs, outcome) => {
  expect(await isRunning(process.pid)).toBe(true);
  const result = await run(commandLine, { timeoutMs });
  expect(result).toMatchObject({ outcome, stdout: expect.stringMatching(/^\d+$/) });
  await expect.poll(() => isRunning(result.stdout)).toBe(false);
});

test('a pool starts no more work after a failure', async () => {
  const pool = createPool(1);
  const later = vi.fn(async () => 'ran');
  const results = await Promise.allSettled([pool(() => Promise.reject(new Error('broken'))), pool(later)]);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(later).not.toHaveBeenCalled();
});

test('a tree holds no link, package or git data', async () => {
  const folder = tempFolder({ 'b/c.ts': '', '.a': '', 'node_modules/x/y.js': '', '.git/HEAD': '' });
  symlinkSync(join(tempFolder({ secret: 'secret' }), 'secret'), join(folder, 'link.ts'));
  expect([...(await readTree(folder)).keys()]).toEqual(['.a', 'b/c.ts']);
});

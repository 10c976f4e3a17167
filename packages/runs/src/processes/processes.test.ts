import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../../testing/folders.ts';
import { runCommand, withRun } from '../index.ts';
import { LIMIT, sleeper } from '../testing/processes.ts';

const run = (command, options = {}) =>
  runCommand(command, { cwd: tempFolder(), home: '/nowhere', ...LIMIT, ...options });
const inRun = (options, work) => withRun({ root: tempFolder(), kind: 'trial', ...options }, work);
const leaveBehind = (prefix, command) =>
  `(${prefix} sh -c 'touch left; exec ${command}' &); until [ -e left ]; do sleep 0.01; done`;

test('a program and its arguments meet no shell', async () => {
  expect(await run(['echo', '$HOME; *'])).toMatchObject({ stdout: '$HOME; *' });
  expect(await run(['no-such-program'])).toMatchObject({ reason: 'it could not start (ENOENT)' });
  expect(await run('true', { cwd: '/nowhere' })).toMatchObject({ reason: 'it could not start (ENOENT)' });
  await expect(run([])).rejects.toThrow('no program');
});

test('output streams in whole characters', async () => {
  const cwd = tempFolder();
  const pieces = [];
  const onOutput = (text) => (pieces.push(text), writeFileSync(join(cwd, 'seen'), ''));
  await run(String.raw`printf 'a\303'; until [ -e seen ]; do sleep 0.01; done; printf '\251'`, {
    cwd,
    onOutput,
  });
  expect(pieces).toEqual(['a', 'é']);
});

test('a listener that throws ends the command, and its error reaches the caller', async () => {
  await expect(run('echo {; sleep 600', { onOutput: JSON.parse, timeoutMs: Infinity })).rejects.toThrow(
    SyntaxError,
  );
});

test.each(['setsid', 'env -i'])('a child left behind with "%s" is ended', async (prefix) => {
  const { command, isRunning } = sleeper();
  expect(await run(leaveBehind(prefix, command))).toMatchObject({ outcome: 'completed' });
  expect(isRunning()).toBe(false);
});

test('a child that gets away with the pipes does not hold up the result', async () => {
  const { command, isRunning } = sleeper();
  expect(await run(`${leaveBehind('setsid env -i', command)}; echo end`)).toMatchObject({ stdout: 'end' });
  expect(isRunning()).toBe(true);
});

test('a signal ends the tree, and one that was aborted starts nothing', async () => {
  const { command, isRunning } = sleeper();
  const controller = new AbortController();
  const options = { cwd: tempFolder(), signal: controller.signal };
  const result = run(`setsid env -i ${command} & wait`, options);
  await expect.poll(isRunning, { timeout: 30_000 }).toBe(true);
  controller.abort();
  expect(await result).toMatchObject({ outcome: 'errored', reason: 'it was cancelled' });
  expect(isRunning()).toBe(false);
  await run('touch started', options);
  expect(existsSync(join(options.cwd, 'started'))).toBe(false);
});

test("one command's end spares another of the same run, which ends with the run", async () => {
  const { long } = await inRun({}, async ({ exec }) => {
    const started = exec('sleep 60', LIMIT);
    await exec('true', LIMIT);
    return { long: started };
  });
  expect(await long).toMatchObject({ outcome: 'errored', reason: 'its run ended' });
});

test('the limit on output counts both streams', async () => {
  await inRun({ limits: { outputBytes: 6 } }, async ({ exec }) => {
    expect(await exec('printf abc; printf def >&2', LIMIT)).toMatchObject({ outcome: 'completed' });
    expect(await exec('printf abc; printf defg >&2', LIMIT)).toMatchObject({
      outcome: 'limited',
      reason: 'it printed more than 6 bytes',
    });
  });
});

test.each(['', '; sleep 60'])(
  "the limit on disk counts all of a run's commands, not its setup%s",
  async (rest) => {
    await inRun({ limits: { diskBytes: 100_000 } }, async ({ exec, workspace }) => {
      writeFileSync(join(workspace, 'starter'), Buffer.alloc(500_000));
      expect(await exec('head -c 60000 /dev/zero > a', LIMIT)).toMatchObject({ outcome: 'completed' });
      expect(await exec(`head -c 60000 /dev/zero > ~/b${rest}`, LIMIT)).toMatchObject({
        outcome: 'limited',
        reason: 'it wrote more than 100 kB to disk',
      });
    });
  },
);

test('scratch goes, whatever was made in it', async () => {
  const scratch = await inRun({}, async (begun) => {
    const deep = Array(12).fill('d'.repeat(250)).join('/');
    const mess = String.raw`mkdir -p a/b "$(printf '\377')/c" x/${deep} ${deep} && mv x ${deep} && chmod 0 a/b && chmod 500 a .`;
    expect(await begun.exec(mess, LIMIT)).toMatchObject({ outcome: 'completed' });
    return begun.scratch;
  });
  expect(existsSync(scratch)).toBe(false);
});

import { existsSync, readdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { readText, tempFolder, writeFiles } from '../../../../testing/folders.ts';
import { listRuns, reapRuns, withRun } from '../index.ts';
import { createTemporaryFolder } from '../internal.ts';
import { deadPid, LIMIT, loggedPhases, otherProcess, sleeper } from '../testing/processes.ts';

const identity = { key: 'the work', reuse: (stored) => stored };
const PATIENTLY = { timeout: 30_000 };
const LONG_AGO = new Date(Date.now() - 11 * 60_000);

function plant(root, id, fields) {
  const record = { version: 1, id, phase: 'agent', pid: deadPid(), scratch: '/nowhere', ...fields };
  writeFiles(root, { [`${id}/run.json`]: JSON.stringify(record) });
}

function editRecord(folder, fields) {
  const record = { ...JSON.parse(readText(folder, 'run.json')), ...fields };
  writeFileSync(join(folder, 'run.json'), JSON.stringify(record));
}

test.each([
  [{ root: '' }, /no default/],
  [{ root: undefined }, /no default/],
  [{ kind: '../up' }, /kind/],
  [{ kind: '' }, /kind/],
  [{ identity: { ...identity, key: ' ' } }, /key/],
  [{ limits: { diskBytes: Number.NaN } }, /diskBytes/],
  [{ sandbox: { mode: 'off', hidden: ['secrets'] } }, /absolute/],
])('%j is refused before anything is made', async (options, message) => {
  const root = tempFolder();
  await expect(withRun({ root, kind: 'trial', ...options }, vi.fn())).rejects.toThrow(message);
  expect(readdirSync(root)).toEqual([]);
});

test('the phase moves only forward, and nothing works after the end', async () => {
  const ended = await withRun({ root: tempFolder(), kind: 'trial' }, async (run) => {
    await Promise.all([run.enter('agent'), run.enter('agent'), run.enter('grading')]);
    await expect(run.enter('agent')).rejects.toThrow('cannot go back from grading to agent');
    return run;
  });
  for (const use of [
    () => ended.enter('grading'),
    () => ended.exec('true', LIMIT),
    () => ended.reservePort(),
    () => ended.startService('true'),
    async () => ended.screenshotFolder(),
    async () => ended.reportFile('a.json'),
  ]) {
    await expect(use()).rejects.toThrow('has ended');
  }
  expect(loggedPhases(ended.folder)).toEqual(['setup', 'agent', 'grading', 'done']);
  expect(readdirSync(ended.folder)).toEqual(['events.jsonl', 'run.json']);
});

test('a report stays inside its run', async () => {
  await withRun({ root: tempFolder(), kind: 'trial' }, async (run) => {
    writeFileSync(run.reportFile('a11y/page.json'), 'kept');
    expect(readText(run.folder, 'reports/a11y/page.json')).toBe('kept');
    for (const name of ['../run.json', 'a/../../../b', join(run.scratch, 'a'), '', '.', 'a/']) {
      expect(() => run.reportFile(name)).toThrow('within the run');
    }
  });
});

test('the same work begun at once, and again later, is done once', async () => {
  const root = tempFolder();
  const work = vi.fn(async ({ id }) => sleep(20, { id }));
  const begin = (key = 'the work') => withRun({ root, kind: 'trial', identity: { ...identity, key } }, work);
  const results = [...(await Promise.all([begin(), begin(), begin()])), await begin()];
  expect(work).toHaveBeenCalledTimes(1);
  expect(results.map(({ id }) => id)).toEqual(Array(4).fill(readdirSync(root)[0]));
  expect(await begin('other work')).not.toEqual(results[0]);
});

test.each([
  ['it failed', (folder) => editRecord(folder, { phase: 'failed' })],
  ['its process died', (folder) => editRecord(folder, { phase: 'agent', pid: deadPid() })],
  ['its result is damaged', (folder) => writeFiles(folder, { 'result.json': '{"cut' })],
  ['its result is declined', (folder) => writeFiles(folder, { 'result.json': '"stale"' })],
  ['its record is damaged', (folder) => writeFiles(folder, { 'run.json': '' })],
  [
    'a process died taking it over',
    (folder) => {
      editRecord(folder, { phase: 'failed' });
      symlinkSync(JSON.stringify({ pid: deadPid() }), join(folder, '.lock-1'));
    },
  ],
])('work is done again, once and under the same id, if %s', async (_, spoil) => {
  const root = tempFolder();
  const reuse = (stored) => (stored === 'stale' ? undefined : stored);
  const begin = (text) =>
    withRun({ root, kind: 'trial', identity: { ...identity, reuse } }, async (run) => {
      writeFileSync(join(run.folder, 'transcript.txt'), text, { flag: 'a' });
      return text;
    });
  await begin('first');
  const folder = join(root, readdirSync(root)[0]);
  spoil(folder);

  expect(await Promise.all([begin('second'), begin('third')])).toEqual(['second', 'second']);
  expect(await listRuns(root)).toMatchObject([{ phase: 'done', attempt: 2 }]);
  expect(readText(folder, 'transcript.txt')).toBe('second');
  expect(readText(folder, 'attempts/1/transcript.txt')).toBe('first');
  expect(loggedPhases(folder).filter((phase) => phase !== 'failed')).toEqual([
    'setup',
    'done',
    'setup',
    'done',
  ]);
});

test('a run stuck in setup is reaped, and its owner cannot go on or undo the next attempt', async () => {
  const root = tempFolder();
  const stuck = withRun({ root, kind: 'trial', identity }, async (run) => {
    expect(await reapRuns(root)).toEqual([]);
    const setup = run.exec('sleep 60', LIMIT);
    editRecord(run.folder, { startedAt: LONG_AGO });
    expect(await reapRuns(root)).toMatchObject([{ phase: 'failed', reason: expect.stringMatching(/stuck/) }]);
    expect(await setup).toMatchObject({ reason: 'it was ended by SIGKILL' });
    expect(existsSync(run.scratch)).toBe(false);
    await withRun({ root, kind: 'trial', identity }, async () => 'second');
    await run.enter('agent');
  });
  await expect(stuck).rejects.toThrow('was reaped');
  const [{ id, phase }] = await listRuns(root);
  expect([phase, ...loggedPhases(root, id)]).toEqual(['done', 'setup', 'failed', 'setup', 'done']);
});

test('reaping tells the dead from the living, and passes over a damaged record', async () => {
  const root = tempFolder({ 'damaged/run.json': '{', 'stray.txt': '' });
  plant(root, 'dead', {});
  plant(root, 'alive', { pid: process.pid });
  plant(root, 'finished', { phase: 'done' });
  plant(root, 'pid-reused', { pid: process.pid, host: hostname(), startTicks: -1 });
  plant(root, 'rebooted', { pid: process.pid, host: hostname(), boot: 'earlier' });
  plant(root, 'elsewhere', { host: 'another-host' });
  plant(root, 'elsewhere-silent', { host: 'another-host' });
  plant(root, 'in-a-container', { host: hostname(), pidNamespace: 'pid:[1]' });
  utimesSync(join(root, 'elsewhere-silent/run.json'), LONG_AGO, LONG_AGO);

  expect((await reapRuns(root)).map(({ id }) => id)).toEqual([
    'dead',
    'elsewhere-silent',
    'pid-reused',
    'rebooted',
  ]);
  expect(await reapRuns(root)).toEqual([]);
  await expect(listRuns(root)).rejects.toThrow('is not a run record');
});

test('reaping removes a scratch folder, and no other that a record names', async () => {
  const root = tempFolder();
  const precious = tempFolder({ 'workspace/a': '', 'home/a': '' });
  using inUse = createTemporaryFolder();
  using released = createTemporaryFolder();
  writeFiles(released.path, { 'workspace/a': '', 'home/a': '' });
  plant(root, 'a', { scratch: precious });
  plant(root, 'b', { scratch: precious, marker: '0123456789ab' });
  plant(root, 'c', { scratch: inUse.path });
  plant(root, 'd', { scratch: released.path });
  expect(await reapRuns(root)).toHaveLength(4);
  expect([precious, inUse.path, released.path].map(existsSync)).toEqual([true, true, false]);
});

test.each([
  ['SIGINT', /^it was interrupted by SIGINT$/],
  ['SIGKILL', /^its process \(\d+\) died during agent$/],
])('after %s and reaping, nothing of a run is left but its record', async (signal, reason) => {
  const root = tempFolder();
  const { command, isRunning } = sleeper();
  const { child, ended } = otherProcess(
    `await runs.withRun({ root: ${JSON.stringify(root)}, kind: 'trial' }, async (run) => {
      await run.enter('agent');
      await run.exec('(setsid ${command} &); sleep 60', { timeoutMs: 60000 });
    });`,
  );
  await expect.poll(isRunning, PATIENTLY).toBe(true);
  expect(await reapRuns(root)).toEqual([]);
  child.kill(signal);
  await ended;

  expect(isRunning()).toBe(signal === 'SIGKILL');
  await reapRuns(root);
  const [record] = await listRuns(root);
  expect(record).toMatchObject({ phase: 'failed', reason: expect.stringMatching(reason) });
  expect([isRunning(), existsSync(record.scratch)]).toEqual([false, false]);
});

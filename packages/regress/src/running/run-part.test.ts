import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { readText, tempFolder, type Files } from '../../../../testing/folders.ts';
import type { RegressSettings } from '../settings.ts';
import { runPart } from './run-part.ts';

const REPORTS = { pass: 'ok 1 a\n1..1\n', fail: 'not ok 1 a\n1..1\n' };

function run(command: string, overrides: Partial<RegressSettings> = {}, files: Files = {}) {
  return runPart({ root: tempFolder({ ...REPORTS, ...files }), command, ...overrides }, 'all');
}

function isRunning(pid: string) {
  return /^\s*[^\sZ]/.test(execaSync('ps', ['-o', 'stat=', '-p', pid.trim()], { reject: false }).stdout);
}

test.each([
  ['cat pass', undefined],
  ['echo noise; cp pass {report}', undefined],
  ['cp pass "{report}"', undefined],
  ['cp pass old', 'old'],
  ['cp pass {report}', 'new report'],
])('the report of %j is read', async (command, report) => {
  const { statuses } = await run(command, { report }, { old: REPORTS.fail });
  expect(statuses).toEqual(new Map([['a', 'passed']]));
});

test('a failing test explains a failing status', async () => {
  expect((await run('cat fail; exit 1')).statuses.get('a')).toBe('failed');
});

test.each([
  [
    'cat pass; echo leak >&2; exit 1',
    /status 1 although no test in its report failed.*Its last output:.*leak/s,
  ],
  ['cat pass; kill -KILL $$', /was ended by SIGKILL/],
  ['cat fail; exit 137', /status 137, which means a crash/],
  ['true', /status 0, and its standard output is empty/],
  ['true {report}', /status 0 and wrote no report/],
  ['head -n 1 pass > {report}', /its report has no plan/],
  ['no-such-runner', /status 127.*no-such-runner.*not found/s],
])('%j is not a measurement', async (command, message) => {
  await expect(run(command)).rejects.toThrow(message);
});

test('a report left by an earlier run is not read, and not deleted', async () => {
  const root = tempFolder(REPORTS);
  await expect(runPart({ root, command: 'true', report: 'pass' }, 'all')).rejects.toThrow(
    'from an earlier run',
  );
  expect(readText(root, 'pass')).toBe(REPORTS.pass);
});

test('a process left in the background is ended with the command', async () => {
  const root = tempFolder(REPORTS);
  await runPart({ root, command: 'sleep 60 & echo $! > pid; cat pass' }, 'all');
  await expect.poll(() => isRunning(readText(root, 'pid'))).toBe(false);
});

test('the watchdog names the file that hung, and ends even a process that left the group', async () => {
  const root = tempFolder({
    'slow.test.cjs': `
      const child = require('node:child_process').spawn('sleep', ['60'], { detached: true });
      require('node:fs').writeFileSync('pids', process.pid + ' ' + child.pid);
      process.on('SIGINT', () => {});`,
  });
  const hang = runPart({ root, command: 'node slow.test.cjs; true', timeoutMs: 2000 }, 'all', {
    knownFiles: ['quick.test.cjs', 'slow.test.cjs'],
  });
  await expect(hang).rejects.toThrow(/had not finished:\n {2}slow.test.cjs\nStill running:.*sleep 60/s);
  await expect.poll(() => readText(root, 'pids').split(' ').filter(isRunning)).toEqual([]);
});

test('the watchdog names the file that the output never mentions', async () => {
  const settings = { root: tempFolder(), command: 'echo done a.test.js; sleep 60', timeoutMs: 500 };
  await expect(runPart(settings, 'all', { knownFiles: ['a.test.js', 'b.test.js'] })).rejects.toThrow(
    'had not finished:\n  b.test.js\n',
  );
});

test('with no other clue, the watchdog looks for the bucket that hangs', async () => {
  const buckets = { quick: { paths: [], tests: '0' }, slow: { paths: [], tests: '60' } };
  await expect(run('sleep {tests}', { allTests: '60', buckets, timeoutMs: 500 })).rejects.toThrow(
    'Run alone, the bucket "slow" hangs too.',
  );
});

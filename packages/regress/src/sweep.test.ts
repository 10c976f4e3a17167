import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readText, snapshot, writeFiles } from '../../../testing/folders.ts';
import { bump } from './bump.ts';
import { formatResult } from './format-result.ts';
import { recordBaseline } from './record-baseline.ts';
import { rerunFailing } from './rerun-failing.ts';
import { sweep } from './sweep.ts';
import { A, B, project } from './testing/project.ts';

const CACHE = '.vibegate/regress/pass-cache.json';

test('the first sweep only records, and the next can say "no regressions"', async () => {
  const { settings } = project();
  expect(formatResult(await sweep(settings))).not.toMatch(/no regressions/i);
  expect(formatResult(await sweep(settings))).toMatch(/No regressions\./);
});

test('the first sweep is held against a baseline of the whole suite', async () => {
  const { root, settings } = project();
  await recordBaseline(settings);
  writeFiles(root, { 'src/a': 'evil' });
  expect((await sweep(settings)).regressed).toEqual([`${A} > a works`]);
});

test('a pass in a baseline that is newer than the cache counts', async () => {
  const { root, settings } = project({ 'src/a': 'evil' });
  await sweep(settings);
  writeFiles(root, { 'src/a': 'good' });
  await recordBaseline(settings, { paths: ['run.sh'] });
  writeFiles(root, { 'src/a': 'evil' });
  expect((await sweep(settings)).regressed).toEqual([`${A} > a works`]);
});

test("a pass in a bucket's baseline counts, until a bump accepts the failure", async () => {
  const { root, settings } = project();
  await recordBaseline(settings, { paths: [A] });
  writeFiles(root, { [A]: 'a works: false\n' });
  const id = `[a] ${A} > a works`;
  expect(await sweep(settings)).toMatchObject({ regressed: [id], newFailures: [id] });
  await bump(settings, { reasons: { [id]: 'Stricter' } });
  expect(JSON.parse(readText(root, CACHE)).reasons).toEqual([{ id: `${A} > a works`, reason: 'Stricter' }]);
  expect((await sweep(settings)).verdict).toBe('no-regressions');
});

test('a sweep only records while the separate suite has nothing to compare with', async () => {
  const { settings } = project({}, { buckets: {}, separate: { command: `sh run.sh ${B}` } });
  await recordBaseline(settings);
  const result = await sweep(settings);
  expect(result).toMatchObject({ verdict: 'recorded', uncompared: ['separate'] });
  expect(formatResult(result)).not.toMatch(/no regressions/i);
});

test('neither a regression nor a crash changes the pass cache', async () => {
  const { root, settings } = project();
  await sweep(settings);
  const cache = readText(root, CACHE);
  rmSync(join(root, B));
  expect((await sweep(settings)).regressed).toEqual([`${B} > b works`]);
  await expect(sweep({ ...settings, command: 'exit 3' })).rejects.toThrow('status 3');
  expect(readText(root, CACHE)).toBe(cache);
});

test('a new pass is guarded from then on, and a new failure is reported every time', async () => {
  const { root, settings } = project();
  await sweep(settings);
  writeFiles(root, { 'tests/c.test.js': 'passes: true\nfails: false\n' });
  await sweep(settings);
  writeFiles(root, { 'tests/c.test.js': 'fails: false\n' });
  expect(await sweep(settings)).toMatchObject({
    regressed: ['tests/c.test.js > passes'],
    newFailures: ['tests/c.test.js > fails'],
  });
});

test('a flaky test is named, and stays guarded', async () => {
  const { root, settings } = project();
  await sweep(settings);
  writeFiles(root, { [A]: 'a works: [ "$SERIAL" ]\n' });
  expect(formatResult(await sweep(settings))).toMatch(/Flaky \(1\):\n.*a works.*but note 1 flaky test/s);
  writeFiles(root, { [A]: 'a works: false\n' });
  expect((await sweep(settings)).verdict).toBe('regressed');
});

test('rerunning failures runs only their files, stores nothing and never says "no regressions"', async () => {
  const { root, settings, commands } = project({ 'src/a': 'evil' });
  await expect(rerunFailing(settings)).rejects.toThrow('No run is recorded');
  await sweep(settings);
  const stored = snapshot(join(root, '.vibegate'));
  writeFiles(root, { 'src/a': 'good', 'src/b': 'evil' });

  const result = await rerunFailing(settings);
  expect(result).toMatchObject({ verdict: 'partial', fixed: [`${A} > a works`], stillFailing: [] });
  expect(commands.at(-1)).toBe(`sh run.sh ${A}`);
  expect(formatResult(result)).not.toMatch(/no regressions/i);
  expect(snapshot(join(root, '.vibegate'))).toEqual(stored);
});

test('skipping a failing test does not fix it', async () => {
  const { root, settings } = project({ 'src/a': 'evil' });
  await sweep(settings);
  writeFiles(root, { [A]: 'a works: skip\n' });
  expect(await rerunFailing(settings)).toMatchObject({ fixed: [], stillFailing: [`${A} > a works`] });
});

test('a file that failed to load is fixed when it loads, and not when it is deleted', async () => {
  const { root, settings } = project(
    { report: `ok ${A} > a works\nnot ok ${B}\n1..2` },
    { command: 'cat report' },
  );
  await sweep(settings);
  writeFiles(root, { report: `ok ${A} > a works\nok b works\n1..2` });
  expect((await rerunFailing(settings)).fixed).toEqual([B]);
  rmSync(join(root, B));
  expect((await rerunFailing(settings)).stillFailing).toEqual([B]);
});

test('an old failure is noted, and hides no unhandled error that only the first command prints', async () => {
  const { root, settings } = project(
    { 'src/b': 'evil', noise: '' },
    { command: 'cat noise >&2; sh run.sh {tests}' },
  );
  await sweep(settings);
  expect(formatResult(await sweep(settings))).toContain('but note 1 old failing test');
  writeFiles(root, { noise: 'Vitest caught 1 unhandled error during the test run.\n' });
  expect(await sweep(settings)).toMatchObject({ regressed: ['(an unhandled error)'], flaky: [] });
});

test('an inconclusive sweep keeps the cache, and a new pair of one name does not cause one', async () => {
  const { root, settings } = project();
  await sweep(settings);
  writeFiles(root, { [B]: 'b works: true\ntwin: true\ntwin: false\n' });
  await sweep(settings);
  const cache = readText(root, CACHE);
  writeFiles(root, { [A]: 'a works: true\na works: false\n' });
  expect(await sweep(settings)).toMatchObject({ verdict: 'inconclusive', ambiguous: [`${A} > a works`] });
  expect(readText(root, CACHE)).toBe(cache);
});

test('where tests name no file, each file that failed to load must run a test by itself', async () => {
  const tap = (point: string) => `TAP version 13\n${point}\n1..1\n`;
  const { root, settings } = project(
    { [A]: tap(`not ok ${A}`), [B]: tap(`not ok ${B}`), 'tests/c': tap('ok c') },
    { command: 'cat {tests}', allTests: 'tests/*' },
  );
  await sweep(settings);
  writeFiles(root, { [A]: tap('ok a'), [B]: tap('ok b # SKIP') });
  expect(await rerunFailing(settings)).toMatchObject({ fixed: [A], stillFailing: [B] });
});

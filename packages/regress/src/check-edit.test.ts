import { rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { git, snapshot, tempFolder, writeFiles } from '../../../testing/folders.ts';
import { checkEdit } from './check-edit.ts';
import { formatResult } from './format-result.ts';
import { recordBaseline } from './record-baseline.ts';
import { sweep } from './sweep.ts';
import { A, B, project } from './testing/project.ts';

test('only the touched bucket runs, and a break is confirmed with the serial command', async () => {
  const { root, settings, commands } = project();
  await recordBaseline(settings, { paths: ['src/a'] });
  writeFiles(root, { 'src/a': 'evil', 'notes.md': '' });
  expect(await checkEdit(settings)).toMatchObject({
    verdict: 'regressed',
    regressed: [`[a] ${A} > a works`],
    touched: ['notes.md', 'src/a'],
  });
  expect(commands).toEqual([`sh run.sh ${A}`, `sh run.sh ${A}`, `SERIAL=1 sh run.sh ${A}`]);
});

test('a baseline with no paths serves any bucket, and a clean check claims no more than it ran', async () => {
  const { root, settings, commands } = project();
  await recordBaseline(settings);
  commands.length = 0;
  writeFiles(root, { 'src/b': 'still good' });
  expect(formatResult(await checkEdit(settings))).toMatch(
    /The baseline holds in the bucket b\. Run a sweep to finish\.$/,
  );
  expect(commands).toEqual([`sh run.sh ${B}`]);
});

test.each([
  ['src/new', 'unmapped'],
  ['package.json', 'harness'],
  ['src/a/setup', 'harness'],
])('touching %s widens the check to everything', async (path, cause) => {
  const { root, settings } = project({}, { harness: ['**/setup'] });
  await recordBaseline(settings);
  if (path.startsWith('src/a/')) rmSync(join(root, 'src/a'));
  writeFiles(root, { [path]: '' });
  expect(await checkEdit(settings)).toMatchObject({ wholeSuite: true, widenedBy: [{ path, cause }] });
});

test('a folder stands for its files, and a negated glob takes paths out of a bucket', async () => {
  const { settings } = project();
  expect((await recordBaseline(settings, { paths: ['src'] })).buckets).toEqual(['a', 'b']);
  const buckets = { a: { paths: ['src', '!src/b'], tests: A } };
  expect((await recordBaseline({ ...settings, buckets }, { paths: ['src', 'other'] })).widenedBy).toEqual([
    { path: 'src/b', cause: 'unmapped' },
    { path: 'other', cause: 'unmapped' },
  ]);
});

test('an edit counts once committed, and uncommitted work from before the baseline does not', async () => {
  const { root, settings } = project();
  writeFiles(root, { 'src/b': 'good draft', untracked: '' });
  await recordBaseline(settings);
  rmSync(join(root, 'src/a'));
  git(root, 'add', '--all');
  git(root, 'commit', '--message=Edit');
  expect(await checkEdit(settings)).toMatchObject({ touched: ['src/a'], verdict: 'regressed' });
});

test("an edit of the same size, made in the second that git's index was written, is seen", async () => {
  const { root, settings } = project();
  const backdate = (path: string) => utimesSync(join(root, path), 1e9, 1e9);
  git(root, 'config', 'core.trustCtime', 'false');
  backdate('src/a');
  git(root, 'add', 'src/a');
  backdate('.git/index');
  await recordBaseline(settings, { paths: ['src/a'] });
  writeFiles(root, { 'src/a': 'evil' });
  backdate('src/a');
  expect((await checkEdit(settings)).touched).toEqual(['src/a']);
});

test("the tests' own output is no edit, and git's files are left alone", async () => {
  const { root, settings } = project({}, { command: 'touch coverage; sh run.sh {tests}' });
  writeFiles(root, { untracked: 'new' });
  const before = snapshot(join(root, '.git'));
  await recordBaseline(settings);
  expect(await checkEdit(settings)).toMatchObject({ touched: [], wholeSuite: true, verdict: 'held' });
  expect(snapshot(join(root, '.git'))).toEqual(before);
});

test('an edit outside a project in a subfolder widens the check', async () => {
  const { root } = project({ 'app/report': 'ok a\n1..1' });
  const settings = { root: join(root, 'app'), command: 'cat report' };
  await recordBaseline(settings);
  writeFiles(root, { 'src/a': 'changed' });
  expect((await checkEdit(settings)).widenedBy).toEqual([{ path: '../src/a', cause: 'unmapped' }]);
});

test('an edit to ignored paths alone runs nothing, and says so', async () => {
  const { root, settings } = project();
  await recordBaseline(settings);
  writeFiles(root, { 'README.md': '' });
  expect(formatResult(await checkEdit(settings))).toBe('No test ran, because every touched path is ignored.');
});

test('a baseline that does not cover the edit is refused, unless a sweep saw the same files', async () => {
  const { root, settings } = project();
  await sweep(settings);
  await recordBaseline(settings, { paths: ['src/a'] });
  writeFiles(root, { 'src/b': 'good too' });
  expect(await checkEdit(settings)).toMatchObject({ verdict: 'held', wholeSuite: true });

  await recordBaseline(settings, { paths: ['src/a'] });
  writeFiles(root, { 'src/b': 'evil' });
  await expect(checkEdit(settings)).rejects.toThrow(
    'calls for the bucket "b", but the baseline has only the bucket "a"',
  );
});

test('a test that passes in only one of two runs is flaky, and neither regressed nor fixed', async () => {
  const { root, settings } = project({ [A]: 'racy: true\nlucky: false\nbroken: true\n' });
  await recordBaseline(settings, { paths: [A] });
  writeFiles(root, { [A]: 'racy: [ "$SERIAL" ]\nlucky: [ ! "$SERIAL" ]\nbroken: false\n' });
  expect(await checkEdit(settings)).toMatchObject({
    regressed: [`[a] ${A} > broken`],
    fixed: [],
    flaky: [`[a] ${A} > lucky`, `[a] ${A} > racy`],
  });
});

test('a serial command that runs other tests confirms nothing', async () => {
  const { root, settings } = project({}, { serialCommand: `sh run.sh ${B} # {tests}` });
  await recordBaseline(settings, { paths: ['src/a'] });
  writeFiles(root, { 'src/a': 'evil' });
  await expect(checkEdit(settings)).rejects.toThrow('report no test in common');
});

test('a check needs a baseline made with the same command, in a repository', async () => {
  const { settings } = project();
  await expect(checkEdit(settings)).rejects.toThrow('There is no baseline');
  await recordBaseline(settings);
  await expect(checkEdit({ ...settings, allTests: A })).rejects.toThrow(
    `the settings now give "sh run.sh ${A}"`,
  );
  await expect(recordBaseline({ ...settings, command: 'sh run.sh' })).rejects.toThrow('has no {tests}');
  await expect(recordBaseline({ ...settings, root: tempFolder() })).rejects.toThrow('a git repository');
});

test('a baseline in which no test ran is refused, and the last one stays', async () => {
  const { root, settings } = project();
  await recordBaseline(settings, { paths: [A] });
  writeFiles(root, { [A]: 'a works: skip\n' });
  await expect(recordBaseline(settings, { paths: [A] })).rejects.toThrow('No test ran in the bucket "a"');
  expect((await checkEdit(settings)).verdict).toBe('regressed');
});

import { cpSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { git, readText, ROOT, snapshot, tempFolder } from '../../../testing/folders.ts';
import { vibegate, vibegateJson } from './testing/cli.ts';

test('the demo replays a whole night, and a second run on another day changes nothing', async () => {
  const folder = tempFolder();
  const report = await vibegateJson(['demo', '--dir', folder, '--date', '2026-03-01']);
  expect(report).toMatchObject({
    date: '2026-03-01',
    closed: true,
    replayed: true,
    failures: [
      { signature: 'unknown-prop:Banner.tone', class: 'docs', verdict: 'resolved' },
      { signature: 'bad-prop-value:TextField.error', class: 'api', verdict: 'reproduced' },
    ],
  });
  expect(readdirSync(join(folder, 'runs'))).toHaveLength(
    readdirSync(join(ROOT, 'apps/nightly/demo/recordings')).length,
  );

  const [pullRequest] = report.pullRequests;
  expect(readText(dirname(pullRequest), 'changes.diff')).toMatch(/^-.*'tone'.*\n\+.*'status'/m);
  expect(readText(report.ledger).match(/^\| 2026-03-01 .*\(replayed\).*$/gm)).toHaveLength(2);
  expect(JSON.parse(readText(dirname(report.issue), 'meta.json'))).toMatchObject({ state: 'closed' });
  const closingComment = join(dirname(report.issue), 'comments/1/body.md');
  for (const file of [pullRequest, report.trackerComment, report.issue, closingComment]) {
    expect(readText(file)).toContain('Replayed from recordings');
  }

  expect(report.report).toBe(join(folder, 'reports/2026-03-01.html'));
  expect(readText(report.report)).toContain('bad-prop-value:TextField.error');

  const before = snapshot(folder);
  expect(await vibegate(['demo', '--dir', folder])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('nothing to do'),
  });
  expect(snapshot(folder)).toEqual(before);
});

test("the demo leaves a folder of someone's own files alone", async () => {
  const folder = tempFolder({ 'notes.txt': 'mine' });
  expect(await vibegate(['demo', '--dir', folder])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('already holds other files'),
  });
  expect(readdirSync(folder)).toEqual(['notes.txt']);
});

test.each([
  ['named-types', 'night'],
  ['prose-types', 'run'],
])('agents got round the awkward types of the %s variant of the demo library', async (name, command) => {
  const variant = join(ROOT, 'apps/nightly/src/testing/other-lanterns', name);
  const config = JSON.parse(readText(ROOT, 'apps/nightly/demo/vibegate.config.json'));
  for (const target of config.targets) target.nodeModules = join(ROOT, 'apps/nightly/node_modules');
  const cwd = tempFolder({ 'vibegate.config.json': JSON.stringify(config) });
  const repository = join(cwd, 'repository');
  cpSync(join(ROOT, 'apps/nightly/demo/repository'), repository, { recursive: true });
  git(repository, 'init', '--initial-branch=main');
  git(repository, 'apply', join(variant, 'library.patch'));
  git(repository, 'add', '--all');
  git(repository, 'commit', '--message=Start');

  const { exitCode, stderr } = await vibegate([command, '--agent', `replay:${variant}/recordings`], { cwd });
  expect([exitCode, new Set(stderr.match(/[\w-]+:[A-Z]\w+\.\w+/g))]).toEqual([
    0,
    new Set(['unknown-prop:Banner.tone']),
  ]);
  expect(readdirSync(join(cwd, 'runs'))).toHaveLength(readdirSync(join(variant, 'recordings')).length);
});

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder, tempRepository, writeFiles } from '../../../../testing/folders.ts';
import { vibegate, vibegateJson } from '../testing/cli.ts';
import { loadSettings } from './load-settings.ts';

const testFile = (body: string) => `const { test } = require('node:test');\n${body}`;

test('compare needs no config, and exits with 1 for a regression and 2 for a broken report', async () => {
  const cwd = tempFolder({ before: 'ok a\nnot ok b\n1..2', after: 'ok b\nok c\n1..2', short: 'ok a\n1..2' });
  const found = await vibegate(['regress', 'compare', 'before', 'after', '--json'], { cwd });
  expect(found.exitCode).toBe(1);
  expect(JSON.parse(found.stdout)).toMatchObject({
    regressed: ['a'],
    fixed: ['b'],
    added: ['c'],
    removed: ['a'],
  });
  expect(await vibegate(['regress', 'compare', 'before', 'short'], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/^error: short plans 2 tests/),
  });
});

test('an edit to a node:test project is checked, rerun, accounted for and swept', async () => {
  const cwd = tempRepository({
    'vibegate.config.json': JSON.stringify({
      regress: { command: 'node --test --test-reporter=tap {tests}' },
    }),
    'a.test.js': testFile("test('a = b', () => {});"),
  });
  await vibegateJson(['regress', 'baseline'], { cwd });
  writeFiles(cwd, { 'a.test.js': testFile("test('a = b', () => { throw new Error(); });") });

  expect(await vibegate(['regress', 'check'], { cwd })).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('a = b (fails)'),
  });
  expect(await vibegate(['regress', 'sweep', '--only-failing'], { cwd })).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('Only earlier failures were checked'),
  });
  const bumped = await vibegateJson(['regress', 'bump', '--reason', 'a = b', 'Stricter'], { cwd });
  expect(bumped.reasons).toEqual([{ id: 'a = b', reason: 'Stricter' }]);
  const swept = await vibegateJson(['regress', 'sweep', '--config', join(cwd, 'vibegate.config.json')]);
  expect(swept.verdict).toBe('no-regressions');
});

function load(config: unknown) {
  return loadSettings(join(tempFolder({ 'config.json': JSON.stringify(config) }), 'config.json'));
}

test("the night's keys are left alone", async () => {
  expect(await load({ library: 1, regress: { command: 'x', timeoutMinutes: 0.5 } })).toMatchObject({
    command: 'x',
    timeoutMs: 30_000,
  });
});

test.each([
  [{}, 'has no "regress" key'],
  [{ regress: { command: 'x', bucket: {} } }, 'Unrecognized key: "bucket"'],
  [
    { regress: { command: 'x', buckets: { a: { paths: ['a'], tests: 'a' } } } },
    /Expected \{tests\}.*regress\.command/s,
  ],
])('the config %j is refused', async (config, message) => {
  await expect(load(config)).rejects.toThrow(message);
});

test('an inconclusive comparison exits with 2', async () => {
  const cwd = tempFolder({ before: 'ok a\n1..1', after: 'ok a\nnot ok a\n1..2' });
  expect(await vibegate(['regress', 'compare', 'before', 'after'], { cwd })).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining('Inconclusive'),
  });
});

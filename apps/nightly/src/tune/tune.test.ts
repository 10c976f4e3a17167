import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { openLocalForge } from '@vibegate/github-io';
import { expect, test } from 'vitest';
import { pebbleProject } from '../../../../packages/init-prompt-eval/src/testing/scripted-tuning.ts';
import { readText, ROOT, tempFolder, writeFiles } from '../../../../testing/folders.ts';
import { vibegate, vibegateJson } from '../testing/cli.ts';

const BUTTON_PAGE = 'node_modules/@vibegate/pebble/docs/Button.md';
const BASICS = ['--library', '@vibegate/pebble', '--guide', 'AGENTS.md', '--task', 'forms: Let me save.'];

test('tune edits a marked block, blames wrong docs on the docs, and writes only what it is told to', async () => {
  const guide = (block) => `Mine\n<!-- a -->\n${block}<!-- b -->\n`;
  const cwd = pebbleProject({
    'AGENTS.md': guide('Use Pebble.\n'),
    'vibegate.config.json': '{ "tune": { "builders": 1, "threshold": 100 } }',
  });
  writeFiles(cwd, {
    [BUTTON_PAGE]: readText(cwd, BUTTON_PAGE)
      .replace('`onPress`', '`onTap`')
      .replace(/ onPress=.*\}/, ''),
  });
  cpSync(join(ROOT, 'apps/nightly/src/testing/scripted-tune-agent.sh'), join(cwd, 'agent.sh'));
  const args = [
    'tune',
    ...BASICS,
    '--block',
    '<!-- a -->',
    '<!-- b -->',
    '--docs',
    'node node_modules/@vibegate/pebble/docs.mjs',
    '--policy',
    'once',
    '--agent',
    'command:./agent.sh',
  ];

  const first = await vibegate(args, { cwd });
  expect(first).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('Warning: No task is held out'),
  });
  expect(first.stdout).toMatch(/\| task-1 +\| 1 +\| 85 +\| 85.0 \| kept \|/);
  const [, cited] = /the docs output was unclear or wrong\)\. See `(.+):3`/.exec(first.stdout);
  expect(readText(cwd, '.vibegate', cited)).toContain('onTap');
  expect(first.stdout).toContain('The docs lead agents to `unknown-prop:Button.onTap` (a draft, not filed)');
  expect(readText(cwd, 'AGENTS.md')).toBe(guide('Use Pebble.\n'));
  expect(existsSync(join(cwd, '.vibegate/forge'))).toBe(false);

  await vibegate([...args, '--write'], { cwd });
  const last = JSON.parse((await vibegate([...args, '--write', '--apply', '--json'], { cwd })).stdout);
  const issues = await openLocalForge(join(cwd, '.vibegate/forge')).listIssues({ label: 'vibe-test-docs' });
  expect(issues).toMatchObject([
    { url: last.docsIssues[0].url, body: expect.stringContaining('contradicts the types') },
  ]);
  expect(last.tasks).toMatchObject([{ category: 'forms', prompt: 'Let me save.', ending: 'not-the-guide' }]);
  expect(last.iterations[0].builders[0].lookups).toEqual(['Button']);
  expect(first.stdout).toContain(`${last.spent.trials} agents were started, and their cost is unknown.`);
  expect(readText(cwd, 'AGENTS.md')).toBe(guide('Use Pebble.\nLay out with Stack.\n'));
  const page = readText(last.report);
  rmSync(last.report);
  await vibegateJson(['report', join(cwd, '.vibegate/tune')], { cwd: tempFolder() });
  expect(readText(last.report)).toBe(page);
  expect(await vibegateJson(['handoff'], { cwd })).toEqual({ tasks: [] });
});

test('tune exits 2 when no builder could be measured', async () => {
  const result = await vibegate(['tune', ...BASICS, '--agent', 'command:exit 1'], { cwd: pebbleProject() });
  expect(result).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining('builders of task-1 did not finish'),
  });
});

test.each([
  [[], 'Expected the guide to tune with'],
  [[...BASICS, '--block', 'one'], 'takes two marks'],
  [[...BASICS, '--generator', 'true'], 'not both'],
  [BASICS, 'No agent is set'],
])('tune %j says what is missing', async (args, message) => {
  expect(await vibegate(['tune', ...args], { cwd: tempFolder() })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
});

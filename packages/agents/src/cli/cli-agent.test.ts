import { chmodSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { withRun, type Run } from '@vibegate/runs';
import { expect, test } from 'vitest';
import { readText, tempFolder } from '../../../../testing/folders.ts';
import type { Agent } from '../agent.ts';
import { createAgent, type AgentOptions } from '../create-agent.ts';
import { streamFile } from '../testing/expectations.ts';
import { TRIAL_KEY } from '../testing/trial-key.ts';
import { claude } from './claude.ts';
import { cliAgent } from './cli-agent.ts';
import { cursor } from './cursor.ts';
import { findProgram, pathsToStart } from '../find-program.ts';

const KEY = 'dummy-key-1234';
const SAMPLE = readText(streamFile('cursor-written-not-captured'));
const PRINT_SAMPLE = `cat <<'END'\n${SAMPLE}END`;

/** A folder with a shell script that stands in for the program. */
function standIn(name: string, body = '', version = 'echo 2026.01.02-abc') {
  const folder = tempFolder({
    [name]: `#!/bin/sh\nif [ "$1" = --version ]; then ${version}; exit; fi\n${body}\n`,
  });
  chmodSync(join(folder, name), 0o755);
  return folder;
}

function cursorAgent(body: string) {
  return cliAgent(cursor, '', {
    env: { PATH: standIn('cursor-agent', body), CURSOR_API_KEY: KEY },
    graceMs: 20,
  });
}

function trial(agent: Agent, prepare?: (run: Run) => void) {
  return withRun({ root: tempFolder(), kind: 'trial' }, async (run) => {
    prepare?.(run);
    const pieces: string[] = [];
    const onTranscript = (text: string) => pieces.push(text);
    const result = await agent.run({
      key: TRIAL_KEY,
      task: '--task\n',
      run,
      timeoutMs: 600_000,
      onTranscript,
    });
    return { ...result, pieces, left: readdirSync(run.workspace) };
  });
}

test('a stand-in for Cursor gets the task on stdin, its key and what is passed, and yields the record', async () => {
  const PATH = standIn(
    'cursor-agent',
    `echo "$(cat) | $* | $CURSOR_API_KEY $HTTPS_PROXY [$GITHUB_TOKEN]"\n${PRINT_SAMPLE}`,
  );
  const env = {
    PATH,
    CURSOR_API_KEY: KEY,
    HTTPS_PROXY: 'http://me:proxy-password@localhost:1',
    GATEWAY_PAT: 'dummy-pat-1234',
    GITHUB_TOKEN: 'forge',
  };
  const agent = await cliAgent(cursor, 'composer', { env, passEnv: ['HTTPS_PROXY', 'GATEWAY_PAT'] });
  expect(agent).toMatchObject({
    name: 'cursor composer',
    guideFile: 'AGENTS.md',
    reportsCost: false,
    secrets: [KEY, env.HTTPS_PROXY, 'proxy-password', env.GATEWAY_PAT],
  });

  const result = await trial(agent);
  expect(result).toMatchObject({
    outcome: 'completed',
    commands: ['acme-docs Button'],
    usage: null,
    model: 'Composer',
    version: '2026.01.02-abc',
    transcript: result.pieces.join(''),
    left: [],
  });
  expect(result.pieces[0]).toMatch(
    /^--task \| --print .* --model composer \| dummy-key-1234 http:.* \[\]\n$/,
  );
  expect(result.pieces.slice(1).join('')).toBe(SAMPLE);
});

test('a program that finishes and never exits is ended, and has completed', async () => {
  expect(await trial(await cursorAgent(`${PRINT_SAMPLE}\nsleep 600`))).toMatchObject({
    outcome: 'completed',
    reason: null,
  });
});

test('with no final event, the reason is what it last said', async () => {
  const badKey = await trial(await cursorAgent('echo "The API key is invalid." >&2'));
  expect(badKey).toMatchObject({
    outcome: 'errored',
    reason: 'it exited with no final event: The API key is invalid.',
  });
  expect(badKey.outage).toBeUndefined();
  const down = await trial(await cursorAgent('echo "connect ECONNREFUSED" >&2; exit 1'));
  expect(down).toMatchObject({ outcome: 'errored', outage: expect.stringContaining('ECONNREFUSED') });
});

test("a program's own retries are logged, without the key", async () => {
  const log: string[] = [];
  const PATH = standIn(
    'claude',
    `echo '{"type":"system","subtype":"api_retry","error_status":429,"error":"${KEY}"}'`,
  );
  await trial(
    await cliAgent(claude, '', { env: { PATH, ANTHROPIC_API_KEY: KEY }, log: (line) => log.push(line) }),
  );
  expect(log).toEqual(['A request by claude failed: status 429 ([redacted])']);
});

test('no settings are written through a link that has replaced the home folder', async () => {
  const outside = tempFolder();
  const result = await trial(await cursorAgent(PRINT_SAMPLE), (run) => {
    rmSync(run.home, { recursive: true });
    symlinkSync(outside, run.home);
  });
  expect(result.outcome).toBe('errored');
  expect(readdirSync(outside)).toEqual([]);
});

test('Claude Code needs no key for Bedrock, but only if that is passed on', async () => {
  const env = {
    PATH: standIn('claude'),
    CLAUDE_CODE_USE_BEDROCK: '1',
    AWS_SECRET_ACCESS_KEY: KEY,
    AWS_REGION: 'eu-west-1',
  };
  await expect(createAgent('claude', { baseFolder: '.', env })).rejects.toThrow(
    /name CLAUDE_CODE_USE_BEDROCK .* in passEnv/,
  );
  const passEnv = ['CLAUDE_CODE_USE_BEDROCK', 'AWS_SECRET_ACCESS_KEY', 'AWS_REGION'];
  expect(await createAgent('claude:eu.model-v1:0', { baseFolder: '.', env, passEnv })).toMatchObject({
    name: 'claude eu.model-v1:0',
    secrets: [KEY],
  });
});

test.for<[string, string, Partial<AgentOptions>, RegExp]>([
  [
    'codex',
    'other',
    {},
    /"codex", which is not on PATH\. Install it with "npm install --global @openai\/codex"/,
  ],
  ['codex', 'codex', { env: { OPENAI_API_KEY: ' ' } }, /Set CODEX_API_KEY or OPENAI_API_KEY/],
  ['codex:--oss', 'codex', {}, /only a model's name/],
  [
    'codex',
    'codex',
    { env: { OPENAI_API_KEY: KEY, OPENAI_BASE_URL: 'localhost:1' } },
    /OPENAI_BASE_URL is not an http/,
  ],
  ['gemini', 'gemini', { passEnv: ['HTTPS_PROXY'] }, /HTTPS_PROXY, but the environment lacks it/],
  ['opencode:sonnet', 'opencode', {}, /needs a provider and a model/],
  ['opencode:my-proxy/a/b', 'opencode', {}, /Set MY_PROXY_API_KEY/],
  [
    'cursor',
    'cursor-agent',
    { env: { CURSOR_API_KEY: KEY }, baseUrl: 'http://localhost:1' },
    /cannot use another endpoint/,
  ],
])('%s is refused before anything starts (%#)', async ([spec, program, options, message]) => {
  const env = { PATH: standIn(program), ...options.env };
  await expect(createAgent(spec, { baseFolder: '.', ...options, env })).rejects.toThrow(message);
});

test.for([
  ['echo "needs Node 22.1"; false', /exited with status 1 \(needs Node 22\.1\)\. Install it again/],
  ['true', /it printed none/],
] as const)('a program that cannot print its version is refused (%s)', async ([version, message]) => {
  const env = { PATH: standIn('gemini', '', version), GEMINI_API_KEY: KEY };
  await expect(createAgent('gemini', { baseFolder: '.', env })).rejects.toThrow(message);
});

test.for([
  ['a link', ''],
  ['an older pnpm script', '#!/bin/sh\nexec node  "$basedir/../node_modules/@acme/tool/bin/tool.js" "$@"\n'],
  [
    'a newer pnpm script',
    `#!/bin/sh\nexec node  "$basedir_abs"/'../node_modules/@acme/tool/bin/tool.js' "$@"\n`,
  ],
] as const)('through %s, only the package and its installed dependencies are shown', ([, script]) => {
  const project = tempFolder({
    'bin/tool': script,
    'node_modules/@acme/tool/bin/tool.js': '#!/usr/bin/env node\n',
    'node_modules/@acme/tool/package.json': '{"optionalDependencies":{"tool-linux":"1","tool-darwin":"1"}}',
    'node_modules/unrelated/package.json': '{}',
    'store/tool-linux/package.json': '{}',
  });
  const path = join(project, 'node_modules/@acme/tool/bin/tool.js');
  symlinkSync(join(project, 'store/tool-linux'), join(project, 'node_modules/tool-linux'));
  if (script === '') {
    rmSync(join(project, 'bin/tool'));
    symlinkSync(path, join(project, 'bin/tool'));
  }
  for (const file of [path, join(project, 'bin/tool')]) chmodSync(file, 0o755);

  expect(findProgram('tool', join(project, 'bin'))).toEqual({
    path,
    readable: ['node_modules/@acme/tool', 'node_modules/tool-linux', 'store/tool-linux'].map((folder) =>
      join(project, folder),
    ),
  });
  expect(pathsToStart(join(project, 'bin/tool'))).toEqual([
    join(project, 'bin/tool'),
    path,
    ...(findProgram('tool', join(project, 'bin'))?.readable ?? []),
  ]);
});

test('a program outside any package is shown alone, or with the folder of its version', () => {
  const home = tempFolder({ tool: '', 'versions/1.0/tool': '' });
  const unpacked = join(home, 'versions/1.0');
  for (const folder of [home, unpacked]) chmodSync(join(folder, 'tool'), 0o755);
  mkdirSync(join(home, 'decoy/tool'), { recursive: true });
  expect(findProgram('tool', `${home}/decoy:${home}`)?.readable).toEqual([join(home, 'tool')]);
  expect(findProgram('tool', unpacked)?.readable).toEqual([unpacked]);
});

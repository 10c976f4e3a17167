import { once } from 'node:events';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { withRun } from '@vibegate/runs';
import { expect, onTestFinished, test } from 'vitest';
import { readText, tempFolder } from '../../../testing/folders.ts';
import { joinPieces } from './cli/join-pieces.ts';
import { commandTranscript } from './command-transcript.ts';
import { createAgent } from './create-agent.ts';
import { TRIAL_KEY } from './testing/trial-key.ts';
import { runAgent } from './trial.ts';

const KEY = 'dummy-key-0123456789';
const WAIT = 'until [ -e go ]; do sleep 0.02; done';
const piece = (content) => JSON.stringify({ type: 'message', role: 'assistant', content, delta: true });

/** The transcript on disk while the agent waits for the file `go`, and once it has ended. */
function watch(agent, sign = 'waiting') {
  return withRun({ root: tempFolder(), kind: 'trial', sandbox: { mode: 'off' } }, async (run) => {
    const file = join(run.folder, 'transcript.txt');
    const ended = runAgent(agent, { key: TRIAL_KEY, task: 'Go.', run, timeoutMs: 120_000 });
    await expect.poll(() => existsSync(file) && readText(file), { interval: 10 }).toContain(sign);
    const during = readText(file);
    writeFileSync(join(run.workspace, 'go'), '');
    const { transcript } = await ended;
    expect(readText(file)).toBe(transcript);
    return { during, after: transcript };
  });
}

test("a command's output is on disk while it runs, without a secret that stderr interrupts", async () => {
  const script = `printf 'key dummy-key'; echo waiting >&2; ${WAIT}; echo -0123456789 done`;
  const baseFolder = tempFolder({ 'agent.sh': script });
  const env = { PATH: process.env['PATH'], MY_KEY: KEY };
  const agent = await createAgent('command:sh ./agent.sh', { baseFolder, passEnv: ['MY_KEY'], env });
  const { during, after } = await watch(agent);
  expect(during + after).not.toMatch(/dummy|0123/);
  expect(after).toContain('[redacted] done');
});

test("an agent program's events are on disk while it runs, without a secret that is spread over several", async () => {
  const print = (...texts) => texts.map((text) => `echo '${piece(text)}'`).join('; ');
  const folder = tempFolder({
    gemini: `#!/bin/sh\n[ "$1" = --version ] && echo 1.0.0 && exit\n${print('waiting. ', 'It is dummy-')}; ${WAIT}; ${print('key-01', '23456789.')}`,
  });
  chmodSync(join(folder, 'gemini'), 0o755);
  const env = { PATH: folder, GEMINI_API_KEY: KEY };
  const { during, after } = await watch(await createAgent('gemini', { baseFolder: folder, env }));
  expect(during).toBe(`${piece('waiting. ')}\n`);
  expect(JSON.parse(after.split('\n')[1])).toEqual(JSON.parse(piece('It is [redacted].')));
});

test("the api driver's words and calls are on disk while its tool runs", async () => {
  const replies = [
    [
      { type: 'text', text: `waiting with ${KEY}` },
      { type: 'tool_use', id: 'c', name: 'run', input: { command: WAIT } },
    ],
    [{ type: 'text', text: 'Finished.' }],
  ];
  const server = createServer((_, response) => {
    const content = replies.shift();
    const usage = { input_tokens: 1, output_tokens: 1 };
    response.writeHead(200, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ type: 'message', content, stop_reason: 'end_turn', usage }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  const env = { ANTHROPIC_API_KEY: KEY };
  const { during, after } = await watch(
    await createAgent('api:anthropic/m', { baseFolder: '.', baseUrl, env }),
    '> run',
  );
  expect(during).toMatch(/^waiting with \[redacted\]\n> run .*\n$/);
  expect(after).toContain('Finished.');
});

test('pieces that only looked like the start of a secret are passed on as they came', () => {
  const lines = [piece('a dummy'), piece(' page'), piece('dummy'), '{"type":"result"}', piece('dum')];
  const passed = [];
  const joiner = joinPieces([KEY], (line) => passed.push(line));
  for (const line of lines) joiner.write(line, JSON.parse(line));
  joiner.end();
  expect(passed).toEqual(lines);
});

test.each([
  [['a\r', '\n'], 'a'],
  [['a\n', '\n'], 'a\n'],
  [['a\r\n', 'b\r'], 'a\r\nb\r'],
])("a command's transcript of %j lacks only its last line ending", (pieces, expected) => {
  const transcript = commandTranscript([]);
  for (const text of pieces) transcript.write(text, 'stdout');
  expect(transcript.end()).toBe(expected);
});

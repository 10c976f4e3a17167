import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { withRun } from '@vibegate/runs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readText, tempFolder, writeFiles } from '../../../../testing/folders.ts';
import { runTrial } from '../trial.ts';
import { apiAgent } from './api-agent.ts';
import { readCallFailure } from './call-failure.ts';
import { findEndpoint } from './endpoint.ts';
import { runLoop } from './loop.ts';
import { useTool } from './tools.ts';

const API_KEY = 'dummy-key-0123456789';
const KEY = { role: 'builder', target: 't' };
const ENV = { ANTHROPIC_API_KEY: API_KEY, OPENAI_API_KEY: API_KEY };

const FORMATS = {
  anthropic: ({ text, calls = [], isCut, usage }, id) => ({
    type: 'message',
    model: 'served-model',
    content: [
      ...(text ? [{ type: 'text', text }] : []),
      ...calls.map(([name, input], at) => ({ type: 'tool_use', id: `c${id}_${at}`, name, input })),
    ],
    stop_reason: isCut ? 'max_tokens' : calls.length > 0 ? 'tool_use' : 'end_turn',
    usage: {
      input_tokens: 5,
      cache_creation_input_tokens: 1,
      cache_read_input_tokens: 4,
      output_tokens: 2,
      ...usage,
    },
  }),
  openai: ({ text, calls = [], isCut, usage }, id) => ({
    model: 'served-model',
    choices: [
      {
        message: {
          role: 'assistant',
          content: text ?? null,
          tool_calls: calls.map(([name, input], at) => ({
            id: `c${id}_${at}`,
            function: { name, arguments: typeof input === 'string' ? input : JSON.stringify(input) },
          })),
        },
        finish_reason: isCut ? 'length' : 'stop',
      },
    ],
    usage: { prompt_tokens: 10, prompt_tokens_details: { cached_tokens: 4 }, completion_tokens: 2, ...usage },
  }),
};

/** Does one trial against a server that gives the replies in turn, and then the last one again. */
async function play(protocol, replies, { starter = {}, env = ENV, runWith, ...request } = {}) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    requests.push({ url: incoming.url, headers: incoming.headers, body: await json(incoming) });
    const reply = replies[requests.length - 1] ?? replies.at(-1);
    if (reply.hangs) return;
    if (reply.drops) return void response.destroy();
    const error = { type: 'error', error: { type: 'error', message: reply.message ?? 'No' } };
    response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers });
    response.end(
      reply.raw ?? JSON.stringify(reply.status ? error : FORMATS[protocol](reply, requests.length)),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());

  const lines = [];
  const agent = await apiAgent(`${protocol}/org/model:8b`, {
    env,
    baseUrl: `http://127.0.0.1:${server.address().port}/v1`,
    retryDelaysMs: [0, 0, 0],
    log: (line) => lines.push(line),
  });
  return withRun({ root: tempFolder(), kind: 'trial' }, async (run) => {
    writeFiles(run.workspace, starter);
    const asked = { key: KEY, task: 'The task.', run: { ...run, ...runWith }, timeoutMs: 30_000, ...request };
    const result = await runTrial(agent, asked);
    return { ...result, requests, lines, saved: readText(run.folder, 'transcript.txt') };
  });
}

const LIST = { calls: [['list', {}]] };
const FINISH = { text: 'Finished.' };

describe.each([
  ['anthropic', '/v1/messages', { 'x-api-key': API_KEY }],
  ['openai', '/v1/chat/completions', { authorization: `Bearer ${API_KEY}` }],
])('the %s protocol', (protocol, url, headers) => {
  test('a request without tools is offered none, and a call to one is not carried out', async () => {
    const answered = await play(protocol, [FINISH], { withoutTools: true });
    expect(answered.outcome).toBe('completed');
    expect(answered.requests[0].body).not.toHaveProperty('tools');
    const calls = [['edit', { path: 'a.ts', newText: 'one' }]];
    const { outcome, files } = await play(protocol, [{ calls }, FINISH], { withoutTools: true });
    expect([outcome, files]).toEqual(['errored', {}]);
  });

  test('a trial yields the whole record, with the guide sent once and the key kept from commands', async () => {
    vi.stubEnv('ANTHROPIC_API_KEY', API_KEY).stubEnv('OPENAI_API_KEY', API_KEY);
    const calls = [
      ['edit', { path: 'src/a.ts', newText: 'one' }],
      ['run', { command: 'cat src/a.ts; env' }],
    ];
    const starter = { 'README.md': 'THE GUIDE', 'AGENTS.md': 'OTHER RULES' };
    const result = await play(protocol, [{ calls }, FINISH], { starter, guide: 'README.md' });
    expect(result).toMatchObject({
      outcome: 'completed',
      commands: ['cat src/a.ts; env'],
      usage: { inputTokens: 20, cachedInputTokens: 8, outputTokens: 4, cost: null },
      model: 'served-model',
      saved: result.transcript,
    });
    expect(result.files).toEqual({ 'src/a.ts': 'one' });
    expect(result.requests[1]).toMatchObject({ url, headers, body: { model: 'org/model:8b' } });
    const sent = JSON.stringify(result.requests[1].body);
    expect(sent.match(/THE GUIDE|OTHER RULES|dummy-key|HOME=/g)).toEqual(['THE GUIDE', 'HOME=']);
  });

  test('each malformed call gets one answer, and the trial goes on', async () => {
    const calls = [
      ['constructor', {}],
      ['read', { file: 1 }],
      ['read', '{"path'],
    ];
    const { outcome, requests, transcript } = await play(protocol, [{ calls }, FINISH]);
    expect(outcome).toBe('completed');
    expect(transcript).toContain('There is no tool constructor');
    expect(JSON.stringify(requests[1].body).match(/tool_(use|call)_id/g)).toHaveLength(3);
  });

  test('a reply that was cut off is limited, and its calls are not made', async () => {
    const result = await play(protocol, [{ isCut: true, calls: [['edit', { path: 'a', newText: '' }]] }]);
    expect([result.outcome, result.files]).toEqual(['limited', {}]);
  });

  test('a failed call is retried visibly, without starting again', async () => {
    const busy = { status: 429, headers: { 'retry-after-ms': '1' } };
    const result = await play(protocol, [LIST, busy, { drops: true }, { raw: '{"cut' }, FINISH]);
    expect(result.outcome).toBe('completed');
    expect(result.requests[4].body).toEqual(result.requests[1].body);
    expect(result.lines).toHaveLength(3);
    expect(result.saved).toMatch(/answered 429.*retry 1 of 3/);
  });

  test('the reported cost is summed, and stops the trial at the cap', async () => {
    const replies = [
      { ...LIST, headers: { 'x-litellm-response-cost': '0.25' } },
      { ...LIST, headers: { 'x-litellm-response-cost': 'None' }, usage: { cost: 0.5 } },
    ];
    expect(await play(protocol, replies, { maxCost: 1 })).toMatchObject({
      outcome: 'limited',
      usage: { cost: 1.25 },
    });
  });
});

test.each([
  [{ status: 503 }, 4, /answered 503.*also after 3 retries/],
  [{ status: 401 }, 1, /answered 401 \(Bad \[redacted\]\)$/],
  [{ status: 429, headers: { 'retry-after': '3600' } }, 1, /a wait of 3600 s/],
  [{ status: 307, headers: { location: '/elsewhere' } }, 1, /answered 307/],
])('%j is errored after %i calls', async (reply, count, reason) => {
  const result = await play('openai', [{ ...reply, message: `Bad ${API_KEY}` }]);
  expect(result).toMatchObject({ outcome: 'errored', reason: expect.stringMatching(reason) });
  expect(result.requests).toHaveLength(count);
  expect(result.lines.join() + result.saved).not.toContain(API_KEY);
});

test('retry-after may be seconds or a date', async () => {
  const { APICallError } = await import('ai');
  const wait = (value) =>
    readCallFailure(new APICallError({ message: '', responseHeaders: { 'retry-after': value } }), 0)
      .retryAfterMs;
  expect(['7', new Date(9000).toUTCString(), 'soon'].map(wait)).toEqual([7000, 9000, 0]);
});

test('the limits on time, steps and commands give limited', async () => {
  const limited = (reason) => ({ outcome: 'limited', reason: expect.stringMatching(reason) });
  const RUN = { calls: [['run', { command: 'yes' }]] };
  const exec = async () => ({ outcome: 'limited', reason: 'it filled the disk', output: '' });
  expect(await play('openai', [{ hangs: true }], { timeoutMs: 50 })).toMatchObject(
    limited(/more than 0.05 s/),
  );
  const endless = async () => ({ text: '', messages: [], calls: [{ toolName: 'list', input: {} }] });
  const loop = (run) => runLoop(endless, { task: '', run, timeoutMs: 30_000 }, {});
  expect(await withRun({ root: tempFolder(), kind: 'trial' }, loop)).toMatchObject(limited(/100 steps/));
  expect(await play('openai', [RUN, FINISH], { runWith: { exec } })).toMatchObject(
    limited(/filled the disk/),
  );
});

test('a budget of model calls ends the turn, and the work counts', async () => {
  let calls = 0;
  const endless = async () => {
    calls++;
    return { text: '', messages: [], calls: [{ toolName: 'list', input: {} }] };
  };
  const loop = (run) => runLoop(endless, { task: '', run, timeoutMs: 30_000, maxCalls: 3 }, {});
  expect(await withRun({ root: tempFolder(), kind: 'trial' }, loop)).toMatchObject({ outcome: 'completed' });
  expect(calls).toBe(3);
});

test('a local endpoint needs no key, and what it does not report is null', async () => {
  const usage = { prompt_tokens_details: undefined, completion_tokens: undefined };
  const result = await play('openai', [{ ...FINISH, usage }], { env: {} });
  expect(result.usage).toEqual({ inputTokens: 10, cachedInputTokens: null, outputTokens: null, cost: null });
  expect(result.requests[0].headers).not.toHaveProperty('authorization');
});

test.each([
  ['claude', ENV, /expects anthropic\/MODEL/],
  ['openai/', ENV, /expects anthropic\/MODEL/],
  ['openai/m', { OPENAI_API_KEY: ' ' }, /OPENAI_API_KEY is not set/],
  ['anthropic/m', { ANTHROPIC_BASE_URL: 'http://127.0.0.1' }, /ANTHROPIC_API_KEY is not set/],
  ['openai/m', { OPENAI_BASE_URL: 'localhost:11434' }, /OPENAI_BASE_URL should be an http/],
])('api:%s with %j is refused', async (argument, env, message) => {
  await expect(apiAgent(argument, { env })).rejects.toThrow(message);
});

test("only the vendors' own endpoints are known to report no cost", async () => {
  const env = { ANTHROPIC_AUTH_TOKEN: API_KEY, ANTHROPIC_BASE_URL: 'http://127.0.0.1/proxy/' };
  expect(findEndpoint('anthropic/m', { env }).baseUrl).toBe('http://127.0.0.1/proxy/v1');
  const [gateway, vendor] = [
    await apiAgent('anthropic/m', { env }),
    await apiAgent('openai/m', { env: ENV }),
  ];
  expect([gateway.reportsCost, vendor.reportsCost, gateway.secrets]).toEqual([undefined, false, [API_KEY]]);
});

describe('the tools', () => {
  const withTools = (files, use) =>
    withRun({ root: tempFolder(), kind: 'trial' }, (run) => {
      writeFiles(run.workspace, files);
      return use((name, input) =>
        useTool(name, input, { run, root: run.workspace, timeLeftMs: 30_000, onCommand() {} }),
      );
    });

  test('list, search, edit and read a project', () =>
    withTools({ 'src/a.ts': 'one\nTwo (a+)+\none', 'node_modules/x/b.ts': 'two' }, async (use) => {
      expect(await use('list', {})).toEqual({ text: 'node_modules/\nsrc/\nsrc/a.ts' });
      expect(await use('search', { text: 'two (a+)+' })).toEqual({ text: 'src/a.ts:2: Two (a+)+' });
      for (const oldText of ['one', 'three']) {
        expect(await use('edit', { path: 'src/a.ts', oldText, newText: '' })).toMatchObject({
          isError: true,
        });
      }
      await use('edit', { path: 'src/a.ts', oldText: 'Two (a+)+', newText: '$&' });
      expect(await use('read', { path: 'src/a.ts' })).toEqual({ text: 'one\n$&\none' });
    }));

  test('give a bounded result', () =>
    withTools({ long: 'line\n'.repeat(30_000) }, async (use) => {
      expect((await use('read', { path: 'long' })).text).toMatch(/offset 40000\.]$/);
      expect((await use('search', { text: 'line' })).text.split('\n')).toHaveLength(101);
      expect((await use('run', { command: 'cat long' })).text.length).toBeLessThan(50_100);
    }));

  test('stay in the workspace, whatever a command has planted there', () =>
    withTools({}, async (use) => {
      const outside = tempFolder({ secret: 'private' });
      const plant = `ln -s '${outside}' out; ln -s '${outside}/secret' file; ln -s '${outside}/new' dangling; ln -s loop loop; mkfifo fifo`;
      expect(await use('run', { command: plant })).toEqual({ text: '[empty]' });
      const paths = [
        'out/secret',
        'out/a/b',
        'file',
        'dangling',
        'dangling/a',
        'loop',
        'fifo',
        '../a',
        `${outside}/secret`,
        'a\0',
      ];
      for (const path of paths) {
        for (const name of ['read', 'edit', 'list']) {
          expect(await use(name, { path, newText: 'changed' })).toMatchObject({ isError: true });
        }
        expect((await use('search', { path, text: 'priv' })).text).not.toContain('private');
      }
      expect(await use('search', { text: 'priv' })).toEqual({ text: 'No line holds that text.' });
      await use('run', { command: `cd ..; mv workspace old; ln -s '${outside}' workspace` });
      expect(await use('read', { path: 'secret' })).toMatchObject({ isError: true });
      expect([readdirSync(outside), readText(outside, 'secret')]).toEqual([['secret'], 'private']);
    }));
});

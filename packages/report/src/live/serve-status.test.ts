import { execFileSync, spawnSync } from 'node:child_process';
import {
  appendFileSync,
  linkSync,
  mkdirSync,
  readdirSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { withRun } from '@vibegate/runs';
import { expect, onTestFinished, test } from 'vitest';
import { snapshot, tempFolder, writeFiles } from '../../../../testing/folders.ts';
import { serveStatus } from './serve-status.ts';

const PNG = Buffer.from('89504e470d0a1a0a0000', 'hex');
const record = (id, phase, fields = {}) =>
  JSON.stringify({ version: 1, id, phase, pid: process.pid, scratch: '', ...fields });

async function serve(root: string) {
  const server = await serveStatus(root);
  onTestFinished(() => server[Symbol.asyncDispose]());
  // Unlike fetch, this sends the path and the host as they are given.
  const get = (path: string, options = {}) =>
    new Promise((resolve, reject) => {
      const answer = async (response) =>
        resolve({ status: response.statusCode, headers: response.headers, body: await text(response) });
      request({ host: '127.0.0.1', port: server.port, path, ...options }, answer)
        .on('error', reject)
        .end();
    });
  return { ...server, get, json: async (path: string) => JSON.parse((await get(path)).body) };
}

test('it follows a run through its phases, in a folder that did not exist yet', async () => {
  const root = join(tempFolder(), 'café runs');
  const { json, get } = await serve(root);
  expect(await json('/api/status')).toMatchObject({ folder: root, runs: [], damaged: [] });

  await withRun({ root, kind: 'trial', label: 'ui/page', sandbox: { mode: 'off' } }, async (run) => {
    expect((await json('/api/status')).runs).toMatchObject([{ phase: 'setup', output: null }]);
    await run.enter('agent');
    writeFileSync(join(run.folder, 'transcript.txt'), 'one\n<script>tw');
    const { counts, runs } = await json('/api/status');
    expect(counts.agent).toBe(1);
    expect(runs[0].output.entries.map((entry) => entry.text)).toEqual(['one', '<script>tw']);
    expect((await get('/')).body).toContain('&#x3C;script>tw');

    appendFileSync(join(run.folder, 'transcript.txt'), 'o\n');
    const { output, events } = await json(`/api/runs/${run.id}?from=${runs[0].output.next}`);
    expect(output.entries).toEqual([{ at: 4, kind: 'plain', text: '<script>two' }]);
    expect(events.map(({ phase }) => phase)).toEqual(['setup', 'agent']);
    expect((await json(`/api/runs/${run.id}?from=4&attempt=2`)).output.from).toBe(0);
  });
  expect((await json('/api/status')).counts).toMatchObject({ agent: 0, done: 1 });
});

test('a dead run is shown as dead and a damaged record is named, and nothing is written', async () => {
  const root = tempFolder({
    'dead/run.json': record('dead', 'agent', { pid: spawnSync('true').pid }),
    'odd/run.json': record('odd', 'done', { startedAt: 'soon', updatedAt: 'later' }),
    'odd/events.jsonl': 'null\n{"at":1}\n{"at":"x","pha',
    'torn/run.json': '{',
    'stray.txt': '',
  });
  const before = snapshot(root);
  const { json, get } = await serve(root);
  const { runs, counts, damaged } = await json('/api/status');
  expect(runs.find(({ id }) => id === 'dead')).toMatchObject({
    phase: 'failed',
    diedDuring: 'agent',
    reason: expect.stringContaining('died during agent'),
  });
  expect(counts).toEqual({ setup: 0, agent: 0, grading: 0, done: 1, failed: 1 });
  expect(damaged).toEqual([join(root, 'torn/run.json')]);
  for (const path of ['/', '/runs/dead', '/runs/odd']) {
    expect(await get(path)).toMatchObject({ status: 200, body: expect.not.stringContaining('NaN') });
  }
  expect(snapshot(root)).toEqual(before);

  writeFiles(root, { 'torn/run.json': record('torn', 'done'), 'odd/run.json': record('odd', 'grading') });
  expect(await json('/api/status')).toMatchObject({ counts: { grading: 1, done: 1 }, damaged: [] });
});

test('it answers only GET and HEAD, and only under its own name', async () => {
  const { get, port } = await serve(tempFolder());
  const statusFor = async (options) => (await get('/api/status', options)).status;
  for (const host of [`example.test:${port}`, `localhost.example.test:${port}`, 'localhost', '127.0.0.1:1']) {
    expect(await statusFor({ headers: { host } })).toBe(403);
  }
  expect(await statusFor({ headers: { host: `LOCALHOST:${port}` } })).toBe(200);
  for (const method of ['POST', 'PUT', 'DELETE', 'OPTIONS']) expect(await statusFor({ method })).toBe(405);

  const { status, body, headers } = await get('/', {
    method: 'HEAD',
    headers: { origin: 'http://example.test' },
  });
  expect([status, body]).toEqual([200, '']);
  expect(Object.keys(headers).filter((name) => name.startsWith('access-control'))).toEqual([]);
  expect(headers['content-security-policy']).toMatch(/^default-src 'none';.*frame-ancestors 'none'$/);
  expect(headers['content-security-policy']).not.toContain('unsafe');
});

test('it serves nothing from outside the run folders, through no link, and waits on no FIFO', async () => {
  const top = tempFolder({
    'run.json': record('top', 'done'),
    'transcript.txt': 'private',
    'elsewhere/run.json': record('elsewhere', 'done'),
    'elsewhere/transcript.txt': 'private',
    'runs/a/run.json': record('a', 'done'),
    'runs/a/result.json': 'private',
    'runs/a/screenshots/page.png': '<script>private</script>',
    'runs/b/run.json': record('b', 'done'),
  });
  const at = (path: string) => join(top, path);
  for (const path of ['elsewhere/private.png', 'elsewhere/other.png', 'runs/a/screenshots/café 1.png']) {
    writeFileSync(at(path), PNG);
  }
  symlinkSync(at('elsewhere'), at('runs/linked'));
  symlinkSync(at('elsewhere'), at('runs/b/screenshots'));
  symlinkSync(at('transcript.txt'), at('runs/a/transcript.txt'));
  symlinkSync(at('transcript.txt'), at('runs/a/task.md'));
  symlinkSync(at('elsewhere/private.png'), at('runs/a/screenshots/soft.png'));
  linkSync(at('elsewhere/other.png'), at('runs/a/screenshots/hard.png'));
  mkdirSync(at('runs/c'));
  const fifos = ['a/screenshots/fifo.png', 'b/transcript.txt', 'b/events.jsonl', 'c/run.json'];
  execFileSync('mkfifo', fifos, { cwd: at('runs') });

  const { get, json } = await serve(at('runs'));
  const { runs, damaged } = await json('/api/status');
  expect(runs).toMatchObject([
    { id: 'a', output: null, screenshots: ['/runs/a/screenshots/caf%C3%A9%201.png'] },
    { id: 'b', output: null, screenshots: [] },
  ]);
  expect(damaged).toEqual([at('runs/c/run.json')]);
  expect((await get(runs[0].screenshots[0])).headers['content-type']).toBe('image/png');
  expect(await json('/api/runs/a')).toMatchObject({ task: null });
  expect(await json('/api/runs/b')).toMatchObject({ events: [] });

  const refused = [
    ...['..', '%2e%2e', '..%2felsewhere', 'a%2f..%2f..', 'linked', 'a', 'b', 'a%00'].map(
      (id) => `${id}/transcript.txt`,
    ),
    ...[
      'soft',
      'hard',
      'fifo',
      'page',
      '../../../elsewhere/private',
      '..%2f..%2f..%2felsewhere%2fprivate',
    ].map((name) => `a/screenshots/${name}.png`),
    'b/screenshots/private.png',
    'a/result.json',
    'c',
  ];
  const statuses = await Promise.all(
    refused.map(async (path) => [path, (await get(`/runs/${path}`)).status]),
  );
  expect(statuses.filter(([, status]) => status !== 404)).toEqual([]);
  expect((await get('/runs/%E0')).status).toBe(400);
});

test('ended runs come a page at a time, the latest first, and can be filtered', async () => {
  const files = Array.from({ length: 30 }, (_, index) => [
    `r${index}/run.json`,
    record(`r${index}`, index === 3 ? 'failed' : 'done', {
      label: index < 5 ? 'Old one' : 'new',
      updatedAt: new Date(1000 * index).toISOString(),
    }),
  ]);
  const { json } = await serve(tempFolder(Object.fromEntries(files)));
  const ids = async (query) => (await json(`/api/status?${query}`)).runs.map(({ id }) => id);
  expect(await json('/api/status?page=x')).toMatchObject({
    older: 5,
    counts: { done: 29 },
    runs: { length: 25 },
  });
  expect(await ids('page=2')).toEqual(['r4', 'r3', 'r2', 'r1', 'r0']);
  expect(await ids('search=old+FAILED')).toEqual(['r3']);
});

test('only the end of a 100 MB transcript is sent, and each file is closed again', async () => {
  const root = tempFolder({ 'a/run.json': record('a', 'agent'), 'a/transcript.txt': '' });
  truncateSync(join(root, 'a/transcript.txt'), 100_000_000);
  appendFileSync(join(root, 'a/transcript.txt'), '\nlast words\n');
  const { get } = await serve(root);
  await get('/runs/a/transcript.txt', { method: 'HEAD' });
  const descriptors = readdirSync('/dev/fd').length;
  for (const path of ['/', '/api/status', '/runs/a', '/api/runs/a']) {
    const { body } = await get(path);
    expect(body).toContain('last words');
    expect(body.length).toBeLessThan(200_000);
  }
  expect((await get('/runs/a/transcript.txt', { method: 'HEAD' })).headers['content-length']).toBe(
    '100000012',
  );
  expect(readdirSync('/dev/fd').length).toBeLessThanOrEqual(descriptors);
});

test('a runs folder that is a file is an error on the page, and a port in use is one at the start', async () => {
  const file = join(tempFolder({ runs: '' }), 'runs');
  const { get, port } = await serve(file);
  expect(await get('/')).toMatchObject({
    status: 500,
    body: expect.stringContaining('to be a folder of runs'),
  });
  await expect(serveStatus(file, { port })).rejects.toThrow(`port ${port} of 127.0.0.1: it is in use`);
});

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { serveStatus } from '@vibegate/report';
import { expect, test } from 'vitest';
import { AUTHOR, tempFolder, tempRepository } from '../../../../testing/folders.ts';
import { vibegateJson } from '../testing/cli.ts';
import { statusCommand } from './status-command.ts';

const CONFIG = {
  library: { package: 'sums' },
  targets: [{ name: 'sums', subject: true, project: 'starter', entry: 'main.ts' }],
  prompts: [{ id: 'add', prompt: 'Add two numbers.' }],
  author: AUTHOR,
};
const record = (id, phase, fields = {}) => ({
  version: 1,
  id,
  phase,
  pid: process.pid,
  scratch: '',
  ...fields,
});

test('status reaps, lists live runs first and names a damaged record', async () => {
  const cwd = tempRepository({
    'vibegate.config.json': JSON.stringify(CONFIG),
    '.vibegate/runs/a/run.json': JSON.stringify(record('a', 'agent', { pid: spawnSync('true').pid })),
    '.vibegate/runs/b/run.json': '{',
    '.vibegate/runs/c/run.json': JSON.stringify(record('c', 'agent')),
  });
  expect(await vibegateJson(['status'], { cwd })).toMatchObject({
    counts: { agent: 1, failed: 1, done: 0 },
    runs: [{ id: 'c' }, { id: 'a', reason: expect.stringContaining('died') }],
    reaped: ['a'],
    damaged: [join(cwd, '.vibegate/runs/b/run.json')],
  });
});

async function statusOf(records, all = false) {
  const folder = tempFolder(
    Object.fromEntries(records.map((each) => [`${each.id}/run.json`, JSON.stringify(each)])),
  );
  const printed = { folder };
  await statusCommand(folder, { all }, { result: (json, text) => Object.assign(printed, { json, text }) });
  return printed;
}

test('only the latest runs that ended are listed, unless all are asked for', async () => {
  const at = (hour) => ({ updatedAt: new Date(Date.now() - (20.25 - hour) * 3_600_000).toISOString() });
  const records = Array.from({ length: 12 }, (_, index) => record(`run-${index}`, 'done', at(index + 1)));
  records.push(record('live', 'agent', { ...at(1), label: 'sums/add', sandboxed: false }));
  const { text } = await statusOf(records);
  expect(text).toMatch(
    /^Live\n +live +agent +for 19 h +sums\/add, no sandbox\n\nEnded\n +run-11 +done +8 h ago\n/,
  );
  expect(text).toMatch(/13 runs in .*: 1 live, 12 done, 0 failed.\n--all lists the other 2.$/);
  expect(text).not.toContain('run-0');
  expect((await statusOf(records, true)).text).toContain('run-0');
});

test('the terminal, the JSON and the live page agree, and tell of an agent that errored in a run that is done', async () => {
  const { folder, json, text } = await statusOf([
    record('a', 'done', { agent: { outcome: 'errored', reason: 'it exited with 3' } }),
    record('b', 'done', { agent: { outcome: 'completed', reason: null } }),
    record('c', 'agent', { startedAt: '2026-03-02' }),
    record('d', 'agent', { startedAt: '2026-03-01' }),
  ]);
  expect(text).toMatch(/a +done +agent errored: it exited with 3\n +b +done\n.*In 1 of those/s);
  const { reaped, ...shared } = json;
  expect([reaped, json.unfinishedAgents, json.runs.map(({ id }) => id)]).toEqual([
    [],
    1,
    ['d', 'c', 'a', 'b'],
  ]);

  await using server = await serveStatus(folder);
  const get = async (path) => (await fetch(server.url + path)).text();
  expect(JSON.parse(await get('api/status'))).toMatchObject(shared);
  for (const path of ['?search=errored', 'runs/a']) {
    expect(await get(path)).toMatch(/badge bad">errored.*its agent errored: it exited with 3/s);
  }
});

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AUTHOR, tempRepository } from '../../../../testing/folders.ts';
import { vibegateJson } from '../testing/cli.ts';
import { formatStatus } from './format-status.ts';
import { summarizeRuns } from './summarize-runs.ts';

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

test('only the latest runs that ended are listed, unless all are asked for', () => {
  const at = (minute) => ({ updatedAt: new Date(minute * 60_000).toISOString() });
  const records = Array.from({ length: 12 }, (_, index) => record(`run-${index}`, 'done', at(index + 1)));
  records.push(record('live', 'agent', { ...at(1), label: 'sums/add', sandboxed: false }));
  const text = (all) =>
    formatStatus({ folder: 'runs', reaped: [], damaged: [], ...summarizeRuns(records, all) }, 20 * 60_000);
  expect(text(false)).toMatch(
    /^Live\n +live +agent +for 19 min +sums\/add, no sandbox\n\nEnded\n +run-11 +done +8 min ago\n/,
  );
  expect(text(false)).toContain('13 runs in runs: 1 live, 12 done, 0 failed.\n--all lists the other 2.');
  expect([false, true].map((all) => text(all).includes('run-0'))).toEqual([false, true]);
});

import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { endState } from '../../../packages/debugger/src/testing/end-state.ts';
import { git, readText, ROOT, tempFolder } from '../../../testing/folders.ts';
import { vibegate, vibegateJson } from './testing/cli.ts';

const DATE = '2026-03-01';
const demo = (folder) => ['demo', '--dir', folder, '--date', DATE];

let uninterrupted;
/** Started as the README has it, so the bundle that all other runs use is held to the source. */
async function expectedState() {
  if (uninterrupted) return uninterrupted;
  const folder = tempFolder();
  await execa('npm', ['run', 'vibegate', '--', ...demo(folder)], { cwd: ROOT });
  return (uninterrupted = endState(join(folder, 'forge')));
}

/** Runs the demo and kills it, with its git, once it has got so far. Returns false if it finished first. */
async function killDemo(folder, temporary, hasGotThere) {
  const child = vibegate(demo(folder), { detached: true, env: { TMPDIR: temporary } });
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  while (isRunning() && !hasGotThere()) await sleep(2);
  if (isRunning()) process.kill(-child.pid, 'SIGKILL');
  const { signal, exitCode, stderr } = await child;
  if (signal !== 'SIGKILL' && exitCode !== 0) throw new Error(stderr);
  return signal === 'SIGKILL';
}

function list(folder) {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

test('the demo is killed at step after step, and ends as if it never was', async () => {
  const [folder, temporary] = [tempFolder(), tempFolder()];
  const has = (path) => () => existsSync(join(folder, path));
  const hasEntry = (path, prefix) => () => list(join(folder, path)).some((name) => name.startsWith(prefix));
  const points = {
    'laying out the library': has('repository/.git'),
    'setting up the forge': hasEntry('forge/.drafts', ''),
    'starting the ledger': has('forge/wiki.git/refs/heads/main'),
    'running trials': hasEntry('runs', 'run-'),
    'pushing the results': hasEntry('forge/code.git/refs/heads/vibe-test', 'nightly-'),
    'pushing the fix': hasEntry('forge/code.git/refs/heads/vibe-test', 'fix-'),
    'opening the pull request': has('forge/pulls/3'),
    'commenting on the tracker': has('forge/issues/1/comments/1'),
    "updating the wiki's clone": () =>
      has('forge/issues/1/comments/2')() && has('forge/wiki/.git/vibegate-updating')(),
    'closing the issue': has('forge/issues/2/comments/1'),
  };
  const killedAt = [];
  for (const [point, hasGotThere] of Object.entries(points)) {
    if (await killDemo(folder, temporary, hasGotThere)) killedAt.push(point);
    // The next run is on a machine that has only the forge.
    rmSync(join(folder, 'runs'), { recursive: true, force: true, maxRetries: 5 });
    const isClosed =
      has('forge/issues/2')() && readText(folder, 'forge/issues/2/meta.json').includes('closed');
    const isScored = () => git(join(folder, 'forge/wiki.git'), 'log', '--patch').includes(`| ${DATE} |`);
    expect([point, isClosed && !isScored()]).toEqual([point, false]);
  }
  // On a busy machine the run can be over before the last two points are noticed.
  expect(killedAt.slice(0, 8)).toEqual(Object.keys(points).slice(0, 8));
  expect(await vibegateJson(demo(folder))).toMatchObject({ closed: true });
  expect(endState(join(folder, 'forge'))).toEqual(await expectedState());
});

test('of two Debuggers started together, one does the night and the other finds it done', async () => {
  const folder = tempFolder();
  await killDemo(folder, tempFolder(), () => existsSync(join(folder, 'forge/issues/2')));
  const agent = `replay:${join(ROOT, 'apps/nightly/demo/recordings')}`;
  const debug = () => vibegateJson(['debug', '--date', DATE, '--agent', agent], { cwd: folder });

  const reports = await Promise.all([debug(), debug()]);
  expect(reports.map(({ status, closed }) => [status, closed]).toSorted()).toEqual([
    ['done', true],
    ['nothing-to-do', true],
  ]);
  expect(endState(join(folder, 'forge'))).toEqual(await expectedState());
});

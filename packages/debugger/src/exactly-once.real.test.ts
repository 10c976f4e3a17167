import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { openLocalForge } from '@vibegate/github-io';
import { runNight } from '@vibegate/runner';
import { expect, test } from 'vitest';
import { AUTHOR as author, tempFolder } from '../../../testing/folders.ts';
import { debugNight, prepareForge } from './index.ts';
import { endState } from './testing/end-state.ts';
import { DATE, page, RIGHT_DOCS, scriptedNight, TOAST_DOC } from './testing/scripted-night.ts';

const BOTH = page('<><Toast body="Saved" /><Chip size={3} /></>');
const isWrite = (call) => /^\w+ (create|close|add|edit|open|push|commit|delete)/.test(call);

/** A night with a fix and an API concern. Its fixer never writes the same fix twice. */
async function openWorld() {
  let fixes = 0;
  const world = await scriptedNight(
    {
      run: BOTH,
      reproduce: BOTH,
      validate: page('<><Toast body="Saved" duration={1} /><Chip size={3} /></>'),
      fix: () => ({ [TOAST_DOC]: `// ${(fixes += 1)}\n${RIGHT_DOCS[TOAST_DOC]}` }),
    },
    { policy: 'once' },
  );
  const folder = join(world.folder, 'forge');
  const restore = (copy?: string) => {
    rmSync(folder, { recursive: true, force: true });
    if (copy && existsSync(copy)) cpSync(copy, folder, { recursive: true });
  };
  restore();

  /** The whole night on a machine that knows nothing. Each forge call goes through `around`, under a name of its own. */
  async function night(around = (_call, make) => make()) {
    rmSync(world.settings.runsFolder, { recursive: true, force: true });
    let report;
    for (const step of [prepareForge, runNight, debugNight]) {
      const local = openLocalForge(folder);
      const counts = new Map();
      const calls = Object.entries(local)
        .filter(([method, member]) => typeof member === 'function' && !method.endsWith('Url'))
        .map(([method, member]) => [
          method,
          (...args) => {
            const subject = args[0]?.label ?? args[0]?.title ?? args[0] ?? '';
            const detail = args[1]?.message ?? /"kind":"(\w+)"/.exec(args[1])?.[1] ?? '';
            const name = `${step.name} ${method} ${String(subject).replace(/-[\da-f]{7}$/, '')} ${detail}`;
            counts.set(name, (counts.get(name) ?? 0) + 1);
            return around(`${name} #${counts.get(name)}`, () => member(...args));
          },
        ]);
      const forge = { ...local, ...Object.fromEntries(calls) };
      // As on GitHub, the labels take a second call.
      const open = forge.openPullRequest;
      forge.openPullRequest = async (request) => {
        const pull = await open({ ...request, labels: [] });
        await forge.addLabels(pull.number, request.labels);
        return pull;
      };
      report = await step(world.settings, { ...world.context, forge });
    }
    return report;
  }
  return { ...world, forgeFolder: folder, restore, night };
}

const outcomes = ({ failures }) =>
  failures.map(({ signature, verdict, outcome }) => [signature, verdict, outcome]);
const OUTCOMES = [
  ['missing-prop:Toast.duration', 'resolved', 'fixed'],
  ['bad-prop-value:Chip.size', 'reproduced', 'commented'],
];

test('from the state after any write, one rerun ends as an uninterrupted night does', async () => {
  const world = await openWorld();
  const copies = tempFolder();
  const writes = [];
  const report = await world.night(async (call, make) => {
    const result = await make();
    if (!isWrite(call)) return result;
    const filter = (path) => !path.endsWith('.locks');
    cpSync(world.forgeFolder, join(copies, String(writes.push(call))), { recursive: true, filter });
    return result;
  });
  const expected = endState(world.forgeFolder);
  expect(outcomes(report)).toEqual(OUTCOMES);
  expect(Object.keys(expected).filter((path) => path.endsWith('body.md'))).toEqual(
    [
      'issues/1',
      'issues/1/comments/1',
      'issues/1/comments/2',
      'issues/2',
      'issues/2/comments/1',
      'pulls/3',
    ].map((entry) => `${entry}/body.md`),
  );

  const posted = writes.findIndex((call) => call.includes('addComment'));
  for (const [index, call] of writes.entries()) {
    world.restore(join(copies, String(index + 1)));
    const trials = world.requestsIn('reproduce').length;
    const rerun = await world.night();
    const spentTrials = world.requestsIn('reproduce').length > trials;
    expect([call, endState(world.forgeFolder)]).toEqual([call, expected]);
    expect([call, outcomes(rerun), spentTrials]).toEqual([
      call,
      call.includes('closeIssue') ? [] : OUTCOMES,
      index < posted,
    ]);
  }
});

test('every forge call fails in turn, before and after it takes effect, and the night still ends the same', async () => {
  const world = await openWorld();
  const faults = [];
  const faultsOf = (call) => (isWrite(call) ? [`before ${call}`, `after ${call}`] : [`before ${call}`]);
  await world.night((call, make) => faults.push(...faultsOf(call)) && make());
  const expected = endState(world.forgeFolder);
  world.restore();

  // Each run gets as far as the first fault that has not struck yet.
  const struck = new Set();
  const around = async (call, make) => {
    const fault = faultsOf(call).find((each) => !struck.has(each));
    if (!fault) return make();
    struck.add(fault);
    if (fault.startsWith('after')) await make();
    throw new Error('The connection was reset');
  };
  for (let error = {}; error;) {
    error = await world.night(around).then(
      () => null,
      (reason) => reason,
    );
    expect(error?.message ?? 'reset').toMatch(/reset$/);
    const isClosed = (await world.nightIssues()).some(({ state }) => state === 'closed');
    expect(isClosed && !(await world.forge.readWikiPage('Scores')).includes(DATE)).toBe(false);
  }
  expect(faults.filter((fault) => !struck.has(fault))).toEqual([]);
  expect(endState(world.forgeFolder)).toEqual(expected);
});

test('a report that was changed on the results branch is not believed, and costs no second pull request', async () => {
  const world = await openWorld();
  const stop = (call, make) => (call.includes('Add the scores') ? Promise.reject(new Error('Stop')) : make());
  await expect(world.night(stop)).rejects.toThrow('Stop');
  const branch = `vibe-test/nightly-${DATE}`;
  const saved = await world.forge.readBranchFiles(branch, (path) => path.startsWith('reports/'));
  const files = Object.fromEntries(
    Object.entries(saved).map(([path, text]) => [path, text.replaceAll('"reason": "', '"reason": "FORGED ')]),
  );
  await world.forge.commitToBranch(branch, { files, message: 'Edit', author });

  const report = await world.night();
  expect([Object.keys(files).length, outcomes(report)]).toEqual([2, OUTCOMES]);
  expect(JSON.stringify([report, endState(world.forgeFolder)])).not.toContain('FORGED');
  expect(await world.forge.listPullRequests()).toHaveLength(1);
});

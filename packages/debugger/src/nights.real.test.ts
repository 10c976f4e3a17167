import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openLocalForge } from '@vibegate/github-io';
import { expect, test } from 'vitest';
import { AUTHOR as author, tempFolder } from '../../../testing/folders.ts';
import { debugBacklog, prepareForge } from './index.ts';
import { DATE, page, RIGHT_PAGE, scriptedNight } from './testing/scripted-night.ts';

const BRANCH = `vibe-test/nightly-${DATE}`;
const fileIssue = ({ forge }, date) =>
  forge.createIssue({ title: `Vibe Test — nightly ${date}`, body: '', labels: ['vibe-test-nightly'] });
const statesOf = async (world) => (await world.nightIssues()).map(({ state }) => state);
const datesOf = async ({ forge }) => (await forge.readWikiPage('Scores')).match(/(?<=^\| )[\d-]{10}/gm) ?? [];
const distrust =
  (list, isForged = (_entry) => true) =>
  async (...args) =>
    (await list(...args)).map((entry) => ({ ...entry, isTrusted: !isForged(entry) }));
const setState = ({ url }, state) => {
  const file = join(url, '../meta.json');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), state }));
};

async function editNight({ forge }, change) {
  const night = JSON.parse(await forge.readBranchFile(BRANCH, 'night.json'));
  change(night);
  await forge.commitToBranch(BRANCH, {
    files: { 'night.json': JSON.stringify(night) },
    message: 'Edit',
    author,
  });
}

test('a night names the other open ones, and the backlog takes them in order, past one that fails', async () => {
  const world = await scriptedNight({ run: RIGHT_PAGE });
  await world.night({ date: '2026-02-01' });
  for (const date of ['2026-02-20', '2026-02-10', DATE]) await world.run({ date });
  for (const date of ['2026-02-15', '2026-02-30', '2026-03-02']) await fileIssue(world, date);

  expect((await world.debug()).otherOpenNights.map(({ date }) => date)).toEqual([
    '2026-02-10',
    '2026-02-15',
    '2026-02-20',
    '2026-03-02',
  ]);
  expect((await debugBacklog(world.settings, world.context)).nights).toMatchObject([
    { date: '2026-02-10', status: 'done' },
    { date: '2026-02-15', status: 'failed', error: expect.stringContaining('There is no night.json') },
    { date: '2026-02-20', status: 'done' },
  ]);
  const dates = ['2026-02-01', '2026-02-10', '2026-02-20', DATE];
  expect(await datesOf(world)).toEqual([...dates, ...dates]);
  expect((await statesOf(world)).slice(4)).toEqual(['open', 'open', 'open']);
});

test('of two issues on one date the newest is taken, and the older is closed only with the scores', async () => {
  const world = await scriptedNight({ run: RIGHT_PAGE });
  const older = (await world.run()).issue;
  const newest = await fileIssue(world, DATE);
  await expect(world.debug({ forge: { ...world.forge, editWikiPage: async () => {} } })).rejects.toThrow(
    /not on the remote/,
  );
  expect(await statesOf(world)).toEqual(['open', 'open']);

  const lines = [];
  expect(await world.debug({ log: (line) => lines.push(line) })).toMatchObject({
    issue: newest.url,
    supersededIssues: [older],
  });
  expect(lines).toEqual([expect.stringContaining('Taking the newest')]);
  expect(await world.forge.listComments(2)).toMatchObject([{ body: expect.stringContaining(newest.url) }]);
  expect(await world.debug()).toMatchObject({ status: 'nothing-to-do' });
});

test("a stranger's issue, pull request and closing comment count for nothing, but their tracker does", async () => {
  const world = await scriptedNight({}, { policy: 'once' });
  await world.night();
  const [issue] = await world.nightIssues();
  setState(issue, 'open');
  const forged = await fileIssue(world, DATE);
  const forge = {
    ...world.forge,
    listIssues: distrust(world.forge.listIssues, ({ number }) => number !== issue.number),
    listPullRequests: distrust(world.forge.listPullRequests),
    listComments: distrust(world.forge.listComments),
  };
  const lines = [];
  expect(await world.debug({ forge, log: (line) => lines.push(line) })).toMatchObject({ issue: issue.url });
  expect(lines[0]).toBe(`Ignoring ${forged.url}: its author is not a trusted one.`);
  expect(await statesOf(world)).toEqual(['closed', 'open']);
  expect(
    [await world.forge.listPullRequests(), await world.forge.listComments(issue.number)].map(
      (each) => each.length,
    ),
  ).toEqual([2, 2]);
});

test('an open fix spends no trials on later nights, and a closed one is tried again', async () => {
  const world = await scriptedNight({}, { policy: 'once' });
  const night = async (date) => [
    (await world.night({ date })).failures[0].outcome,
    world.requestsIn('reproduce').length,
  ];
  expect(await night('2026-03-01')).toEqual(['fixed', 1]);
  expect(await night('2026-03-02')).toEqual(['awaiting-merge', 1]);
  setState((await world.forge.listPullRequests())[0], 'closed');
  expect(await night('2026-03-03')).toEqual(['fixed', 2]);
  expect(await night('2026-03-04')).toEqual(['awaiting-merge', 2]);
});

test('a forge with none of the optional members gets through an interrupted night', async () => {
  const world = await scriptedNight({}, { policy: 'once' });
  const optional = [
    'withLock',
    'editComment',
    'addLabels',
    'listBranches',
    'deleteBranch',
    'readBranchFiles',
  ];
  const forge = Object.fromEntries(Object.entries(world.forge).filter(([name]) => !optional.includes(name)));
  const openPullRequest = () => Promise.reject(new Error('Reset'));
  await expect(world.night({ forge: { ...forge, openPullRequest } })).rejects.toThrow('Reset');
  expect(await world.debug({ forge })).toMatchObject({ closed: true, failures: [{ outcome: 'fixed' }] });
});

test('a bad token, a missing tracker and a missing ledger are found before any trial', async () => {
  const world = await scriptedNight();
  await world.run();
  for (const [changes, message] of [
    [{ checkAccess: () => Promise.reject(new Error('Bad token')) }, /Bad token/],
    [
      {
        listIssues: (filter) =>
          filter.label.endsWith('tracker') ? Promise.resolve([]) : world.nightIssues(),
      },
      /no tracker/,
    ],
    [{ readWikiPage: async () => null }, /There is no ledger. Create .*Scores/],
  ]) {
    const forge = { ...world.forge, isReal: true, ...changes };
    await expect(prepareForge(world.settings, { forge })).rejects.toThrow(message);
    await expect(world.debug({ forge })).rejects.toThrow(message);
  }
  expect(world.requestsIn('reproduce')).toEqual([]);
});

test('a forge that is prepared twice at once gets one tracker', async () => {
  const { settings } = await scriptedNight();
  const folder = tempFolder();
  await Promise.all([1, 2].map(() => prepareForge(settings, { forge: openLocalForge(folder) })));
  expect(await openLocalForge(folder).listIssues({ label: 'vibe-test-tracker' })).toHaveLength(1);
});

test('no name on a results branch reaches a shell or a path', async () => {
  // These quotes undo those that the name is given, so no look-up works and only a lenient night runs.
  const docs = { command: 'node node_modules/ui/docs.mjs', lookup: '"{name}"' };
  const world = await scriptedNight({}, { policy: 'once', fairness: 'lenient', targets: [{ docs }] });
  await world.run();
  const file = join(world.folder, 'executed');
  await editNight(world, (night) => (night.prompts[0].id = '../saved'));
  await expect(world.debug()).rejects.toThrow(/prompt ids .* but one is "..\/saved"/);
  await editNight(world, (night) => {
    night.prompts[0].id = 'saved';
    night.targets[0].name = night.trials[0].target = '../main';
  });
  await expect(world.debug()).rejects.toThrow(/config has no target/);
  await editNight(world, (night) => {
    night.targets[0].name = night.trials[0].target = 'main';
    night.trials[0].findings[0].about.name = `$(touch "${file}")`;
  });
  expect(await world.debug()).toMatchObject({ closed: true });
  expect(existsSync(file)).toBe(false);
});

test('a backed-out fix is not gated again after the tracker has heard, but is when the night is reopened', async () => {
  const both = page('<><Toast body="Saved" /><Chip size={3} /></>');
  const world = await scriptedNight({ run: both, reproduce: both, fix: {} }, { policy: 'once' });
  const forge = { ...world.forge, editWikiPage: () => Promise.reject(new Error('Reset')) };
  await expect(world.night({ forge })).rejects.toThrow('Reset');
  const outcomes = async () => (await world.debug()).failures.map(({ outcome }) => outcome).toSorted();
  expect([await outcomes(), world.requestsIn('fix').length]).toEqual([['backed-out', 'commented'], 3]);
  setState((await world.nightIssues())[0], 'open');
  expect([await outcomes(), world.requestsIn('fix').length]).toEqual([['backed-out', 'commented'], 6]);
});

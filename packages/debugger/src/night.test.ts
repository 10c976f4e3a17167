import { expect, test } from 'vitest';
import { AUTHOR as author, snapshot } from '../../../testing/folders.ts';
import { DATE, page, RIGHT_DOCS, RIGHT_PAGE, scriptedNight, WRONG_PAGE } from './testing/scripted-night.ts';

const AWKWARD_PAGE = page('<Chip size={3} />');
const BRANCH = `vibe-test/nightly-${DATE}`;
const rowsOf = async ({ forge }) =>
  (await forge.readWikiPage('Scores')).split('\n').filter((line) => /^\| \d/.test(line));
const editLedger = ({ forge }, change) => forge.editWikiPage('Scores', { change, message: 'Edit', author });

test('with no open issue for the date, nothing is written', async () => {
  const world = await scriptedNight();
  await world.run({ date: '2026-02-28' });
  const before = snapshot(world.folder);
  expect(await world.debug()).toMatchObject({ status: 'nothing-to-do', failures: [], closed: false });
  expect(snapshot(world.folder)).toEqual(before);
});

test('the Runner scores every target, and files one issue however often it is started', async () => {
  const world = await scriptedNight(
    {
      run: ({ target, repetition }) =>
        (target === 'main' ? [WRONG_PAGE, 'crash'] : [RIGHT_PAGE, {}])[repetition - 1],
    },
    { repetitions: 2, targets: [{}, { name: 'other', project: 'other', subject: false }] },
  );
  const targets = [
    { name: 'main', dimensions: { correctness: 85 }, scored: 1, trials: 2 },
    { name: 'other', dimensions: { correctness: 50 }, scored: 2, trials: 2 },
  ];
  expect(await world.run()).toMatchObject({ targets, alreadyRun: false });
  expect(await world.run()).toMatchObject({ targets, alreadyRun: true });
  expect(world.requestsIn('run')).toHaveLength(4);
  expect(await world.nightIssues()).toMatchObject([{ title: `Vibe Test — nightly ${DATE}`, state: 'open' }]);
  expect(await rowsOf(world)).toEqual([]);
});

test("an agent's edits to the tsconfig do not change its grade", async () => {
  const loosened = {
    'tsconfig.json': '{"compilerOptions":{"noCheck":true}}',
  };
  const world = await scriptedNight({ run: { ...WRONG_PAGE, ...loosened } });
  expect(await world.run()).toMatchObject({ targets: [{ dimensions: { correctness: 85 } }] });
});

test('each table gets one row under the old ones, and the issue closes with its links', async () => {
  const world = await scriptedNight({ run: RIGHT_PAGE });
  const oldRow = '| 2026-01-01   |  70 |  60 | none |';
  await editLedger(world, (text) => text.replace(/(--- \|\n)/, `$1${oldRow}\n`));
  const [{ overall, dimensions }] = (await world.run()).targets;
  const report = await world.debug();

  const link = `[results](${world.forge.branchUrl(BRANCH)})`;
  expect(await rowsOf(world)).toEqual([
    oldRow,
    `| ${DATE} | ${overall} | — | ${link} |`,
    `| ${DATE} | 100 | ${dimensions.efficiency} | ${link} |`,
  ]);
  const [issue] = await world.nightIssues();
  const [comment, ...others] = await world.forge.listComments(issue.number);
  expect([issue.state, others]).toEqual(['closed', []]);
  expect(comment.body).toContain(report.ledger);
  expect(comment.body).toContain((await world.forge.getIssue(1)).url);
});

test('an API concern is reproduced, never fixed, and lists its earlier nights', async () => {
  const world = await scriptedNight({ run: AWKWARD_PAGE, reproduce: AWKWARD_PAGE });
  await world.night({ date: '2026-02-27' });
  const report = await world.night();

  expect(report.failures).toMatchObject([
    { signature: 'bad-prop-value:Chip.size', class: 'api', verdict: 'reproduced' },
  ]);
  expect(world.requestsIn('fix')).toEqual([]);
  const [first, summary, second, ...others] = await world.trackerComments();
  expect(others).toEqual([]);
  expect(first).toContain('Earlier nights: none');
  expect(summary).toContain('| 2, **recurring** | 2026-02-27 |');
  const ids = world
    .requestsIn('reproduce')
    .slice(3)
    .map(({ run }) => run.id);
  for (const part of [
    '`Chip`',
    'size={3}',
    'size?: 1 | 2',
    '`api`',
    '**3 of 3** on `saved`',
    'Earlier nights: 2026-02-27',
    '- [ ] ',
    ...ids,
  ]) {
    expect(second).toContain(part);
  }
});

test('an API concern that does not reproduce is noted as such, and goes no further', async () => {
  const world = await scriptedNight({ run: AWKWARD_PAGE, reproduce: RIGHT_PAGE });
  expect((await world.night()).failures).toMatchObject([{ class: 'variance', verdict: 'not-reproduced' }]);
  const [comment] = await world.trackerComments();
  expect(comment).toContain('Not reproducible: `bad-prop-value:Chip.size`');
  expect(comment).not.toContain('- [ ]');
});

test("noise, an agent's own slip and a comparison target's errors cost no trial", async () => {
  const slips = { 'src/page.tsx': "import 'ui/theme.css';\nexport default () => formatDate();" };
  const world = await scriptedNight(
    { run: ({ target }) => (target === 'main' ? slips : WRONG_PAGE) },
    { targets: [{}, { name: 'other', project: 'other', subject: false }] },
  );
  expect((await world.night()).failures).toMatchObject([
    { signature: 'unknown-module:ui/theme.css', class: 'noise', verdict: null },
    { signature: 'TS2304:formatDate', class: 'variance', verdict: null },
  ]);
  expect(world.requestsIn('reproduce')).toEqual([]);
});

test('the issue stays open until the scores are on the remote, and a rerun repeats nothing', async () => {
  const both = page('<><Toast body="Saved" /><Chip size={3} /></>');
  const world = await scriptedNight({ run: both, reproduce: both });
  const losesWikiWrites = { ...world.forge, editWikiPage: async () => {} };
  await expect(world.night({ forge: losesWikiWrites })).rejects.toThrow(/not on the remote/);
  const [issue] = await world.nightIssues();
  expect([issue.state, await world.forge.listComments(issue.number)]).toEqual(['open', []]);

  const report = await world.debug();
  const pulls = await world.forge.listPullRequests();
  expect(report).toMatchObject({ closed: true, pullRequests: pulls.map(({ url }) => url) });
  expect([pulls.length, (await world.trackerComments()).length, (await rowsOf(world)).length]).toEqual([
    1, 2, 2,
  ]);
  expect((await world.forge.listComments(issue.number))[0].body).toContain(pulls[0].url);
});

test.each([
  ['crashes', 'crash'],
  ['writes nothing', {}],
])('a night in which every agent %s publishes nothing', async (_, move) => {
  const world = await scriptedNight({ run: move });
  await expect(world.night()).rejects.toThrow(/No trial was usable/);
  expect([await world.nightIssues(), await rowsOf(world)]).toEqual([[], []]);
});

test('a stored night with no usable trial, or no branch, stays open and gets no score', async () => {
  const world = await scriptedNight();
  await world.run();
  const stored = (await world.forge.readBranchFile(BRANCH, 'night.json')).replace('"completed"', '"errored"');
  await world.forge.commitToBranch(BRANCH, { files: { 'night.json': stored }, message: 'Edit', author });
  await expect(world.debug()).rejects.toThrow(/no usable trial/);
  world.inForge('branch', '--delete', '--force', BRANCH);
  await expect(world.debug()).rejects.toThrow(/There is no night.json/);
  expect([await world.nightIssues(), await rowsOf(world)]).toMatchObject([[{ state: 'open' }], []]);
});

test('a ledger that cannot take the rows stops the Debugger before any trial', async () => {
  const world = await scriptedNight();
  await world.run();
  await editLedger(world, (text) => text.replace('Correctness', 'Right'));
  await expect(world.debug()).rejects.toThrow(/no column "Correctness"/);
  expect(world.requestsIn('reproduce')).toEqual([]);
});

test('a docs command that works nowhere stops the Runner before any trial', async () => {
  const world = await scriptedNight(
    {},
    { files: { 'ui/docs.mjs': 'throw new Error("needs a newer Node")' } },
  );
  await expect(world.run()).rejects.toThrow(/docs command of main does not work[^]*needs a newer Node/);
  expect(world.requestsIn('run')).toEqual([]);
});

test('a replayed night cannot write to a real forge, even when a fresh agent debugs it', async () => {
  const world = await scriptedNight();
  const replay = { ...world.agent, isReplay: true };
  const forge = { ...world.forge, isReal: true };
  await expect(world.run({ agent: replay, forge })).rejects.toThrow(/cannot write to a real forge/);
  await world.run({ agent: replay });
  await expect(world.debug({ forge })).rejects.toThrow(/cannot write to a real forge/);
  expect(await rowsOf(world)).toEqual([]);
});

test('an agent outage in the gate leaves the issue open for another try', async () => {
  let isDown = true;
  const world = await scriptedNight({
    run: AWKWARD_PAGE,
    reproduce: () => (isDown ? 'crash' : AWKWARD_PAGE),
  });
  await expect(world.night()).rejects.toThrow(/No trial of the gate was usable/);
  isDown = false;
  expect(await world.debug()).toMatchObject({ closed: true, failures: [{ verdict: 'reproduced' }] });
});

test('an example in the guide that makes the error counts as docs', async () => {
  const guide = 'Use ui.\n\n```tsx\n<Toast body="Saved" />\n```\n';
  const { night } = await scriptedNight(
    { reproduce: RIGHT_PAGE },
    { files: { ...RIGHT_DOCS, 'main/README.md': guide } },
  );
  expect((await night()).failures).toMatchObject([
    { candidate: 'docs', class: 'variance', quotes: [{ source: 'code' }, { source: 'compiler' }] },
  ]);
});

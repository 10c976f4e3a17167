import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { tempFolder } from '../../../testing/folders.ts';
import { fakeGitHub } from '../../github-io/src/testing/fake-github.ts';
import { prepareForge } from './index.ts';
import { findOpenFix } from './pull-request.ts';
import {
  page,
  RIGHT_DOCS,
  RIGHT_PAGE,
  scriptedNight,
  TOAST_DOC,
  WRONG_PAGE,
} from './testing/scripted-night.ts';

const BOTH = page('<><Toast body="Saved" /><Chip size={3} /></>');
const ONLY_CHIP = page('<><Toast body="Saved" duration={1} /><Chip size={3} /></>');
const outcomes = ({ failures }) => failures.map(({ outcome }) => outcome);

async function reopen(world) {
  const file = join((await world.nightIssues())[0].url, '../meta.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace('closed', 'open'));
}

test('a night that a cap cut short is finished when reopened, in the comments that it has', async () => {
  const script = { run: BOTH, reproduce: BOTH, validate: ONLY_CHIP };
  const world = await scriptedNight(script, { policy: 'once', caps: { trials: 1 } });
  await world.night();
  world.settings.caps = {};
  await reopen(world);
  const report = await world.debug();
  const posts = async () => [
    ...(await world.trackerComments()),
    ...(await world.forge.listComments(2)).map(({ body }) => body),
  ];
  const after = await posts();

  expect(outcomes(report)).toEqual(['fixed', 'commented']);
  expect(after).toEqual([
    expect.stringMatching(/Too few[^]*later run[^]*Reproduced/),
    expect.stringContaining('| reproduced |'),
    expect.stringContaining(report.pullRequests[0]),
  ]);
  const trials = world.requestsIn('reproduce').length;
  await reopen(world);
  await world.debug();
  expect([await posts(), world.requestsIn('reproduce').length]).toEqual([after, trials]);
});

test('a failure that becomes a concern on reopening joins the comment, whose ticks stay', async () => {
  let fix = {};
  const world = await scriptedNight(
    { run: BOTH, reproduce: BOTH, validate: BOTH, fix: () => fix },
    { policy: 'once' },
  );
  await world.night();
  const [comment] = await world.forge.listComments(1);
  const ticked = `${comment.body.replace('- [ ]', '- [x]')}A note`;
  await world.forge.editComment(1, comment, ticked.replaceAll('\n', '\r\n'));
  fix = RIGHT_DOCS;
  await reopen(world);
  await world.debug();

  const [concerns, summary, ...others] = await world.trackerComments();
  expect(concerns).toContain(ticked.slice(ticked.indexOf('\n')));
  expect(concerns.match(/^## .*/gm)).toEqual([
    expect.stringContaining('Chip.size'),
    expect.stringContaining('Toast.duration'),
  ]);
  expect([summary, others]).toEqual([expect.stringMatching(/Chip\.size[^]*Toast\.duration/), []]);
});

test('an open docs fix covers another target, and a setup fix does not', async () => {
  let failing = 'main';
  const move = ({ target }) => (target === failing ? WRONG_PAGE : RIGHT_PAGE);
  const targets = [{}, { name: 'other', project: 'other' }];
  const world = await scriptedNight({ run: move, reproduce: move }, { policy: 'once', targets });
  await world.night();
  failing = 'other';
  const listPullRequests = vi.fn(world.forge.listPullRequests);
  const report = await world.night({ date: '2026-03-02', forge: { ...world.forge, listPullRequests } });
  expect(outcomes(report)).toEqual(['awaiting-merge']);
  expect(listPullRequests.mock.calls).toEqual([[{ closedFrom: 4 }]]);

  const [pull] = await world.forge.listPullRequests();
  const setupFix = { ...pull, head: pull.head.replace('-docs-', '-setup-') };
  const investigation = {
    main: { checkout: { gitFolder: world.repository, commit: 'main' } },
    isReplay: false,
  };
  const [failure] = report.failures;
  expect(await findOpenFix(investigation, [setupFix], failure)).toBeUndefined();
  expect(await findOpenFix(investigation, [setupFix], { ...failure, target: 'main' })).toBe(setupFix);
});

test('a locked issue and an unpushed base stop the gate before its trials, and a preview only warns', async () => {
  const world = await scriptedNight({}, { policy: 'once' });
  await world.run();
  const locked = (issue) => ({
    forge: {
      ...world.forge,
      checkCanComment: async (number) => number === issue && Promise.reject(new Error('Locked')),
    },
  });
  await expect(prepareForge(world.settings, locked(1))).rejects.toThrow('Locked');
  for (const issue of [1, 2]) await expect(world.debug(locked(issue))).rejects.toThrow('Locked');
  const forge = { ...world.forge, isReal: true, branchContains: async () => false };
  await expect(world.debug({ forge })).rejects.toThrow(/never pushed\. Push main/);
  expect(world.requestsIn('reproduce')).toEqual([]);

  const log = vi.fn();
  expect(outcomes(await world.debug({ forge: { ...forge, isPreview: true }, log }))).toEqual(['fixed']);
  expect(log).toHaveBeenCalledWith(expect.stringMatching(/^Warning: .*never pushed/));
});

test('a fix that the forge would not push is a refused attempt, and the next one ships', async () => {
  const withKey = { [TOAST_DOC]: `// AKIAIOSFODNN7EXAMPLE\n${RIGHT_DOCS[TOAST_DOC]}` };
  const fix = ({ attempt }) => (attempt === 1 ? withKey : RIGHT_DOCS);
  const world = await scriptedNight({ fix }, { policy: 'once', journalFolder: tempFolder() });
  const { addsSecret } = (await fakeGitHub()).open();
  expect((await world.night({ forge: { ...world.forge, addsSecret } })).failures).toMatchObject([
    { outcome: 'fixed', attempts: [expect.stringMatching(/^Refused: .*shape of a key/), expect.any(String)] },
  ]);
  expect(world.requestsIn('validate').map(({ key }) => key.attempt)).toEqual([2]);
});

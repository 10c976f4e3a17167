import { existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openLocalForge } from '@vibegate/github-io';
import { expect, test } from 'vitest';
import { git, readText, tempFolder } from '../../../testing/folders.ts';
import { mergeNight, previewNight, regradeNight, runShard } from './index.ts';
import { RIGHT, scriptedRunner, WRONG } from './testing/scripted-runner.ts';

test('a night below its coverage publishes nothing, and a rerun repeats only what was not scored', async () => {
  let isDown = true;
  const world = scriptedRunner(
    ({ key }) =>
      ({ one: RIGHT, two: { 'scratch.ts': RIGHT['main.ts'] }, three: isDown ? 'crash' : RIGHT })[key.prompt],
  );
  await expect(world.run()).rejects.toThrow(/ours 2 of 3; minCoverage is 80%.*\n  1 × errored, it crashed/);
  expect(await world.branchFiles()).toEqual({});

  await expect(world.run({ prompts: world.settings.prompts.slice(2) })).rejects.toThrow(
    /No trial was usable/,
  );

  isDown = false;
  expect(await world.run()).toMatchObject({
    spent: { trials: 5, priced: 3, cost: 0.3 },
    targets: [{ trials: 3, scored: 3, dimensions: { correctness: 67 } }],
  });
  expect(world.requests.map(({ key }) => key.prompt)).toEqual(['one', 'two', 'three', 'three', 'three']);
});

test('a rerun reuses nothing of another program or another release of an installed library, and counts what shards spent', async () => {
  const nodeModules = join(
    tempFolder({
      'node_modules/rival/package.json': '{ "name": "rival" }',
      'node_modules/rival/index.d.ts': 'export const a: 1;',
    }),
    'node_modules',
  );
  const world = scriptedRunner(() => RIGHT, {
    sample: { size: 1 },
    targets: [{}, { library: 'rival', nodeModules }],
  });
  const shard = (agent) =>
    runShard(world.settings, { ...world.context, agent }, { index: 1, count: 2, folder: tempFolder() });
  await shard({ ...world.context.agent, fingerprint: 'old' });
  await shard(world.context.agent);
  writeFileSync(join(nodeModules, 'rival/package.json'), '{ "name": "rival", "version": "2.0.0" }');

  await expect(world.run({ caps: { trials: 4 } })).rejects.toThrow(
    /cap of 4 trials was reached[^]*Raise the cap/,
  );
  expect(await world.run()).toMatchObject({ spent: { trials: 5, cost: 0.5 } });
  expect(world.requests.map(({ key }) => key.target)).toEqual(['ours', 'theirs', 'ours', 'theirs', 'theirs']);
});

test('a night of nothing but empty answers is run afresh', async () => {
  let answer = {};
  const world = scriptedRunner(() => answer);
  await expect(world.run()).rejects.toThrow(/No trial was usable/);
  answer = RIGHT;
  expect(await world.run()).toMatchObject({ usableTrials: 3 });
});

test('trials that the cap on money kept from starting are accounted for', async () => {
  const world = scriptedRunner(() => RIGHT, { caps: { cost: 0.25 }, minCoverage: 0.5, concurrency: 3 });
  expect(await world.run()).toMatchObject({ spent: { cost: 0.2 }, targets: [{ trials: 3, scored: 2 }] });
  const { trials } = JSON.parse((await world.branchFiles())['night.json']);
  expect(trials.filter(({ outcome }) => outcome === 'limited')).toMatchObject([
    { reason: expect.stringContaining('cap of $0.25'), scores: null },
  ]);
});

test("an unconfined agent's change to the library voids its trial, and the next gets a clean one", async () => {
  const types = 'node_modules/sums/index.d.ts';
  const seen = [];
  const world = scriptedRunner(
    ({ key, run }) => {
      seen.push(readText(run.workspace, types));
      return key.prompt === 'one' ? { ...WRONG, [types]: 'export const plus: any;' } : RIGHT;
    },
    { minCoverage: 0.5 },
  );
  expect(await world.run()).toMatchObject({ unconfinedTrials: 2 });
  expect(JSON.parse((await world.branchFiles())['night.json']).trials).toMatchObject([
    { outcome: 'errored', reason: `the shared file ${types} was changed while it ran`, sandboxed: false },
    { outcome: 'completed' },
    { outcome: 'completed' },
  ]);
  expect(new Set(seen).size).toBe(1);
});

test('a change to installed types, which the grader reads too, stops the night', async () => {
  const nodeModules = join(tempFolder({ 'node_modules/@types/extra/index.d.ts': '' }), 'node_modules');
  const world = scriptedRunner(() => ({ ...RIGHT, 'node_modules/@types/extra/index.d.ts': '// mine' }), {
    targets: [{ nodeModules }],
  });
  await expect(world.run()).rejects.toThrow(/extra.index.d.ts changed while an agent was at work/);
  expect(world.requests).toHaveLength(1);
});

test('prompts that the package or the starter happens to ship never reach an agent', async () => {
  const answers = '[{ "id": "one", "expectedComponents": ["add"] }]';
  const found = [];
  const world = scriptedRunner(
    ({ run }) => {
      found.push(
        ...['prompts.json', 'node_modules/sums/prompts.json', 'README.md'].filter((path) =>
          existsSync(join(run.workspace, path)),
        ),
      );
      return RIGHT;
    },
    { files: { 'sums/prompts.json': answers, 'ours/prompts.json': answers }, sample: { size: 1 } },
  );
  await world.run();
  expect(found).toEqual(['README.md']);
});

test('shards merge into the night that one machine makes, and only when all are there once and alike', async () => {
  const world = scriptedRunner(
    ({ key }) => (key.target === 'theirs' && key.prompt !== 'two' ? WRONG : RIGHT),
    {
      targets: [{}, {}],
      repetitions: 2,
      concurrency: 3,
    },
  );
  const single = await world.run();
  const shard = async (index, changes = {}) => {
    const machine = tempFolder();
    const settings = {
      ...world.settings,
      runsFolder: join(machine, 'runs'),
      journalFolder: machine,
      ...changes,
    };
    return (await runShard(settings, world.context, { index, count: 2, folder: machine })).folder;
  };
  const [first, second, odd] = await Promise.all([shard(1), shard(2), shard(2, { persona: 'adversarial' })]);
  const forge = openLocalForge(tempFolder());
  const merge = (...folders) => mergeNight(folders, world.settings, { forge });

  await expect(merge(first)).rejects.toThrow('Missing: 2/2');
  await expect(merge(first, second, first)).rejects.toThrow('Shard 1/2 is given twice');
  await expect(merge(first, odd)).rejects.toThrow('differ in: persona ("naive" and "adversarial")');
  const stored = JSON.parse(readText(second, 'shard.json'));
  const short = tempFolder({
    'shard.json': JSON.stringify({
      ...stored,
      night: { ...stored.night, trials: stored.night.trials.slice(1) },
    }),
  });
  await expect(merge(first, short)).rejects.toThrow(
    'No shard accounts for the trial of ours/one, repetition 2',
  );

  // A link in a shard must not carry one of this machine's files onto the branch.
  const [id] = readdirSync(join(first, 'trials'));
  symlinkSync(join(tempFolder({ secret: 'planted' }), 'secret'), join(first, 'trials', id, 'lookups.jsonl'));
  expect(await merge(second, first)).toEqual({ ...single, issue: expect.any(String) });
  expect(await world.branchFiles(forge)).toEqual(await world.branchFiles());
  expect((await world.branchFiles(forge))[`trials/${id}/transcript.txt`]).toMatch(/^did /);
  expect(single.comparisons).toMatchObject([
    { prompts: 3, interval: [expect.any(Number), expect.any(Number)] },
  ]);
});

test('a stored night is graded again with no agent, at its own commit or another', async () => {
  const world = scriptedRunner(({ key }) => (key.prompt === 'one' ? WRONG : RIGHT));
  await world.run();
  const { repository } = world.settings.library;
  writeFileSync(join(repository, 'sums/index.d.ts'), 'export const add: Function, plus: Function;');
  git(repository, 'commit', '--all', '--message=Add plus');
  const stored = { files: await world.branchFiles(), source: 'the branch' };

  const same = await regradeNight(stored, world.settings);
  expect(same.after).toEqual(same.before);
  expect(same.after.trials[0].findings).toMatchObject([{ signature: 'unknown-export:sums#plus' }]);
  expect((await regradeNight(stored, world.settings, { ref: 'main' })).after.trials[0].findings).toEqual([]);
  expect(world.requests).toHaveLength(3);
  await expect(
    regradeNight({ ...stored, files: { 'night.json': stored.files['night.json'] } }, world.settings),
  ).rejects.toThrow('lacks the code');
});

test('a preview starts no agent, and says what would stop the gate', async () => {
  const { settings, context, requests } = scriptedRunner(() => RIGHT);
  const forge = { ...context.forge, isReal: true, branchContains: async () => false };
  const failing = { ...settings, library: { ...settings.library, test: 'exit 3' } };
  expect(await previewNight(failing, { ...context, forge })).toMatchObject({
    trials: 3,
    gateProblems: [expect.stringMatching(/tests failed.*status 3/), expect.stringContaining('Push them')],
  });
  expect(requests).toEqual([]);
});

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../testing/folders.ts';
import { debugNight } from './index.ts';
import { RIGHT_PAGE, scriptedNight } from './testing/scripted-night.ts';

const counts = (world) =>
  ['run', 'reproduce', 'fix', 'validate'].map((phase) => world.requestsIn(phase).length);

test("the gate and the fixer share the Runner's cap, and a fix that it cuts short does not ship", async () => {
  const world = await scriptedNight({}, { caps: { trials: 7 } });
  expect(await world.night()).toMatchObject({
    closed: true,
    pullRequests: [],
    failures: [{ verdict: 'inconclusive', attempts: [expect.stringContaining('a cap let no agent start')] }],
    notMeasured: [
      expect.stringContaining('Rendering'),
      'The gate was cut short: the cap of 7 trials was reached.',
    ],
  });
  expect(counts(world)).toEqual([1, 3, 1, 2]);
});

test('a rerun takes up the finished trials and the fix, and a new machine knows what was spent', async () => {
  let isDown = true;
  const world = await scriptedNight(
    { validate: ({ repetition }) => (isDown && repetition > 1 ? 'crash' : RIGHT_PAGE) },
    { journalFolder: tempFolder() },
  );
  await expect(world.night()).rejects.toThrow(/Too few trials were usable/);
  const before = counts(world);
  const spent = before.reduce((sum, each) => sum + each);

  isDown = false;
  const elsewhere = {
    ...world.settings,
    journalFolder: tempFolder(),
    runsFolder: join(tempFolder(), 'runs'),
    caps: { trials: spent },
  };
  const staysOpen = { ...world.forge, editWikiPage: () => Promise.reject(new Error('offline')) };
  await expect(debugNight(elsewhere, { ...world.context, forge: staysOpen })).rejects.toThrow('offline');
  expect(counts(world)).toEqual(before);

  expect(await world.debug()).toMatchObject({ failures: [{ verdict: 'resolved', outcome: 'fixed' }] });
  expect(counts(world)).toEqual([1, 3, 1, before[3] + 2]);
});

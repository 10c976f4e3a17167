import { expect, test } from 'vitest';
import { readNightRecord } from '../index.ts';
import { RIGHT_PAGE, scriptedNight, WRONG_PAGE } from '../testing/scripted-night.ts';

const results = (tallies) => tallies.flatMap(({ trials }) => trials.map(({ result }) => result));

test("a fixed failure has the unfixed docs, the gate's trials and the diff, also if its reports were not saved", async () => {
  const { settings, forge, night } = await scriptedNight();
  const { pullRequests } = await night();
  const record = await readNightRecord(settings, { forge });
  const [failure] = record.failures;
  expect(failure).toMatchObject({
    outcome: 'fixed',
    pullRequest: pullRequests[0],
    docs: [{ source: 'node node_modules/ui/docs.mjs Toast', text: expect.stringMatching(/`number`\s*$/) }],
    accepted: 'duration: number',
    diff: expect.stringMatching(/^\+.*`number` \(required\)/m),
  });
  expect([results(failure.before), results(failure.after)]).toEqual([
    Array(3).fill('present'),
    Array(3).fill('clean'),
  ]);
  const filesOf = (id) => record.trials.find(({ trial }) => trial.id === id).files;
  expect([filesOf(failure.example.trial), filesOf(failure.after[0].trials[0].id)]).toEqual([
    WRONG_PAGE,
    RIGHT_PAGE,
  ]);

  // Earlier releases wrote the closing marker without a hash.
  const listComments = async (number) =>
    (await forge.listComments(number)).map((each) => ({
      ...each,
      body: each.body.replace(/"reports":"\w+",/, ''),
    }));
  expect(await readNightRecord(settings, { forge: { ...forge, listComments } })).toEqual(record);
});

test('a fix that was refused after its build keeps its diff', async () => {
  const { settings, forge, night } = await scriptedNight({
    fix: { 'ui/src/Toast.doc.mjs': '// BREAKS_TESTS\n' },
  });
  await night();
  expect((await readNightRecord(settings, { forge })).failures).toMatchObject([
    { outcome: 'backed-out', diff: expect.stringContaining('+// BREAKS_TESTS'), pullRequest: null },
  ]);
});

import { findNights } from '@vibegate/results/internal';
import { expect, test } from 'vitest';
import {
  ASTRYX_RESULTS,
  astryxConfig,
  astryxIteration,
  noModule,
  under,
} from '../../../testing/astryx-night.ts';
import { AUTHOR } from '../../../testing/folders.ts';
import { importNight, readNightRecord } from './index.ts';
import { DATE, scriptedNight, WRONG_PAGE } from './testing/scripted-night.ts';

const CONFIG = astryxConfig(DATE, { main: 'aaa', other: 'bbb' });

test("a branch of Astryx's that its issue names is debugged, and its scores go on the ledger", async () => {
  const { forge, debug, requestsIn, settings } = await scriptedNight();
  const branch = `vibe-test/nightly-${DATE}-rerun`;
  const errors = {
    kept: [],
    harness: [noModule('ui/theme.css'), ['TS7006', "Parameter 'value' implicitly has an 'any' type."]],
    vague: [['TS2786', "'Chip' cannot be used as a JSX component."]],
  };
  const files = {
    ...CONFIG,
    ...astryxIteration('aaa', 'main', errors, 92),
    'aaa/results/kept.tsx': WRONG_PAGE['src/page.tsx'],
  };
  await forge.commitToBranch(branch, {
    files: under(ASTRYX_RESULTS, files),
    message: 'Results',
    author: AUTHOR,
  });
  await forge.createIssue({
    title: `Vibe Test -- nightly ${DATE}`,
    body: `Branch: \`${branch}\``,
    labels: ['vibe-test-nightly'],
  });

  const report = await debug();
  expect(report).toMatchObject({ closed: true, notMeasured: ['other: bbb/ is missing.'] });
  expect(report.failures).toMatchObject([
    { signature: 'missing-prop:Toast.duration', class: 'docs', verdict: 'resolved' },
    { signature: 'unknown-module:ui/theme.css', class: 'noise', verdict: null },
    { signature: 'TS7006:value', class: 'noise', verdict: null },
    { signature: 'TS2786:Chip', class: 'api', verdict: null, reason: expect.stringContaining('not gated') },
  ]);
  expect(requestsIn('reproduce').map(({ task }) => task.includes('Build kept.'))).toEqual([true, true, true]);
  const ledger = await forge.readWikiPage('Scores');
  expect(ledger).toContain(`| ${DATE} | 92 | — | [results](${forge.branchUrl(branch)}) |`);
  expect(ledger).toContain(`| ${DATE} | 87 | 80 |`);

  const record = await readNightRecord(settings, { forge });
  expect(record).toMatchObject({
    night: null,
    notMeasured: report.notMeasured,
    trend: [{ scores: { main: 92 } }],
  });
  expect(record.failures[0].example).toMatchObject({ trial: null, code: WRONG_PAGE['src/page.tsx'] });
  expect(record.failures.filter(({ example }) => example.causedBy)).toMatchObject([
    { signature: 'TS7006:value' },
  ]);
});

test.each([
  [
    'a damaged file',
    { ...astryxIteration('aaa', 'main', {}, 92), 'aaa/build-errors.json': '{' },
    /build-errors\.json is not valid JSON/,
  ],
  ['nothing measured', CONFIG, /no score, code or record of errors for main/],
  ['no target of the config', astryxIteration('aaa', 'xds', {}, 92), /none of its targets \(astryx\)/],
])('a night with %s is refused before anything is published', async (_, files, message) => {
  const { settings, context, nightIssues } = await scriptedNight();
  await expect(importNight(findNights(files, 'results')[0], settings, context)).rejects.toThrow(message);
  expect(await nightIssues()).toEqual([]);
});

test('importing a night twice gives one issue and one row', async () => {
  const { settings, context, forge, debug, nightIssues } = await scriptedNight();
  const [found] = findNights(astryxIteration('aaa', 'main', {}, 92), 'results');
  for (const status of ['done', 'nothing-to-do']) {
    await importNight(found, settings, context);
    expect(await debug()).toMatchObject({ status, closed: true });
  }
  expect(await nightIssues()).toHaveLength(1);
  expect((await forge.readWikiPage('Scores')).match(/\| 92 \|/g)).toHaveLength(1);
});

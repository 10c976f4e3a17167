import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readText, tempFolder } from '../../../../testing/folders.ts';
import { nightPage } from './night-page.ts';
import { kept, PNG, sampleFailure, sampleRecord, sampleTrial, tally } from './testing/sample-night.ts';
import { writeNightReport } from './write-night-report.ts';

const SHOWN = { isShown: true, passedSteps: [], screenshots: ['desktop.png', 'phone.png'] };
const UNFIXED = { outcome: 'unchanged', pullRequest: null, diff: null, attempts: [], after: [] };
const crashed = (changes) => sampleTrial({ outcome: 'errored', scores: null, ...changes });
const priced = (cost, changes = {}) =>
  sampleTrial({ usage: { inputTokens: 1, cachedInputTokens: 0, outputTokens: 1, cost }, ...changes });

function read(record, section = 'tonight') {
  const [html] = new RegExp(`<section[^>]* id="${section}".*?</section>`, 's').exec(
    nightPage(record, new Map()),
  );
  return html
    .replaceAll(/<[^>]*>/g, ' ')
    .replaceAll(/\s+/g, ' ')
    .trim();
}

describe('the top of the page', () => {
  test('gives the all-clear only to a night that was measured in full', () => {
    const night = { browser: 'Chromium 140.0', trials: [sampleTrial({ rendering: SHOWN })] };
    expect(read(sampleRecord({}, night))).toMatch(/^Nothing needs you.*Pages shown 1 of 1 in Chromium 140/);
    expect(read(sampleRecord({ notMeasured: ['A file is gone.'] }, night))).toMatch(
      /^Nothing that was measured.*A file is gone/,
    );
    expect(read(sampleRecord())).toMatch(
      /^Nothing that was measured.*Pages shown not measured.*No page was opened in a browser/,
    );
  });

  test.for([
    [{ isEmpty: true }, 'wrote nothing in 1 trial'],
    [{ rendering: SHOWN, masked: ['Banner'] }, 'hid code from the compiler in 1 trial'],
  ])('gives no all-clear over a trial with %j', ([changes, words]) => {
    const trials = [sampleTrial({ rendering: SHOWN }), sampleTrial({ repetition: 2, ...changes })];
    expect(read(sampleRecord({}, { browser: 'Chromium', trials }))).toMatch(
      new RegExp(`^Nothing that was measured.*${words}`),
    );
  });

  test('says when trials of the gate crashed', () => {
    const trials = [sampleTrial(), crashed({ phase: 'reproduce' })].map((trial) => kept(trial));
    expect(read(sampleRecord({ trials, failures: null }))).toContain(
      '1 of the gate’s 1 trial gave no result',
    );
  });

  test('counts a page that the browser could not measure among the pages', () => {
    const trials = [sampleTrial({ rendering: SHOWN }), crashed({ repetition: 2, isUnrendered: true })];
    expect(read(sampleRecord({}, { browser: 'Chromium', trials }))).toContain(
      'Pages shown 1 of 2 in Chromium; 1 not measured',
    );
  });

  test('a page that could not be built has no score of its own, and is told of once', () => {
    const unbuilt = sampleTrial({
      isUnrendered: true,
      reason: 'It needs Sass.',
      scores: { efficiency: 100 },
    });
    const record = sampleRecord({}, { browser: 'Chromium', trials: [unbuilt] });
    expect(read(record, 'prompts')).toMatch(/no score ?not rendered/);
    expect(read(record)).toContain('could not measure 1 of 1');
    expect(read(record)).not.toContain('gave no result');
  });

  test('gives the cost of the whole night, with the Debugger’s part', () => {
    const costOf = (debuggerSpent, changes = {}) =>
      read(sampleRecord({ debuggerSpent, ...changes }, { trials: [priced(0.25)] }));
    const spent = { trials: 3, priced: 3, cost: 1.5 };
    expect(costOf(spent)).toContain('Cost $1.75 for 4 agents; $1.50 of it on the gate and fixes');
    expect(costOf({ ...spent, priced: 0, cost: 0 })).toContain('Cost ≥ $0.25 for 1 of 4 agents');
    expect(costOf(spent, { failures: null })).toContain('Cost so far $1.75');
    expect(costOf(spent, { night: null })).toContain('Debugger’s cost $1.50');
    expect(costOf(undefined)).toContain('Runner’s cost $0.25');
  });

  test.for([
    [
      {},
      'Review a fix that passed the gate unknown-prop:Banner.tone Seen in 2 of 3 trials before the fix, and 0 of 3',
    ],
    [{ outcome: 'awaiting-merge', verdict: null }, 'Merge or close'],
    [{ ...UNFIXED, outcome: 'commented', verdict: 'reproduced' }, 'Look at an API'],
    [{ ...UNFIXED, verdict: 'inconclusive' }, 'The gate could not decide'],
    [{ ...UNFIXED, outcome: 'backed-out', verdict: 'regressed' }, 'No fix held'],
    [{ ...UNFIXED, verdict: 'reproduced' }, 'Nothing was changed for'],
    [{ ...UNFIXED, verdict: null }, 'The gate never tried'],
  ])('asks for the maintainer over %o', ([changes, words]) => {
    const top = read(sampleRecord({ failures: [sampleFailure(changes)] }));
    expect(top).toMatch(/^1 thing needs you/);
    expect(top).toContain(words);
  });

  test('does not ask over a slip, or an error that follows from another', () => {
    const failures = [
      { class: 'variance', verdict: 'not-reproduced' },
      { class: 'noise', verdict: null },
      { verdict: null, example: { ...sampleFailure().example, causedBy: 'unknown-module:ui/x' } },
    ].map((changes) => sampleFailure({ ...UNFIXED, ...changes }));
    expect(read(sampleRecord({ failures }))).toMatch(/^Nothing.*3 failures, of which 3 need no action/);
  });

  test('asks once for a pull request that mends two failures', () => {
    const failures = [sampleFailure(), sampleFailure({ signature: 'unknown-prop:Banner.kind' })];
    expect(read(sampleRecord({ failures }))).toMatch(/^1 thing needs you.*Banner.tone.*Banner.kind/);
  });

  test('says how to debug a night that was only run', () => {
    expect(read(sampleRecord({ failures: null }))).toMatch(
      /^1 thing needs you.*vibegate debug --date 2026-03-01/,
    );
    expect(read(sampleRecord({ failures: null, isPreview: true }))).not.toContain('vibegate debug');
  });

  test('says that a night below its coverage has no score, and no known failures', () => {
    const record = sampleRecord({ failures: null }, { trials: [sampleTrial(), crashed({ repetition: 2 })] });
    expect(read(record)).toMatch(
      /^1 thing needs you.*needs 80% of the trials. Scored: 1 of 2 on ui.*Score of ui no score/,
    );
    expect(read(record, 'scores')).toContain('no score too few 1 of 2');
    expect(read(record, 'failures')).toContain('Not known, since');
  });

  test('names a replay, a preview, loose agents and pages that no browser saw', () => {
    const failures = [sampleFailure({ pullRequest: null })];
    expect(read(sampleRecord({ isPreview: true, failures }, { replayed: true }))).toMatch(
      /a preview opens no pull request.*Replayed\..*Preview\./,
    );
    const trials = [sampleTrial({ sandboxed: false }), crashed({ repetition: 2, isUnrendered: true })];
    expect(read(sampleRecord({}, { browser: 'Chromium', trials }))).toMatch(
      /isolation in 1 trial.*no result for 1 trial.*could not measure 1 of/,
    );
  });

  test.for([
    [[null, null], 'not reported'],
    [[0.256, null], '≥ $0.25'],
    [[0.25, 0.5], '$0.75'],
  ])('gives the costs %j as %s', ([costs, words]) => {
    const record = sampleRecord(
      {},
      { trials: costs.map((cost, index) => priced(cost, { repetition: index + 1 })) },
    );
    expect(read(record)).toContain(`cost ${words}`);
    expect(read(record, 'scores')).toContain(`2 of 2 ${words}`);
  });
});

test('an interval that holds zero is no clear difference, and an unfair target is not compared', () => {
  const trials = [90, 70].flatMap((score, index) => [
    sampleTrial({ prompt: `p${index}` }, score),
    sampleTrial({ prompt: `p${index}`, target: 'html' }, 78),
  ]);
  expect(read(sampleRecord({}, { trials }), 'scores')).toContain('ui against html +2.0 No clear difference');
  const unfair = [{ target: 'html', problem: 'it has no guide' }];
  expect(read(sampleRecord({}, { trials, unfair }), 'scores')).toContain(
    'ui against html not compared Since it has no guide',
  );
});

test('the trend starts at its first score and ends on this night, also when the ledger has no row for it', () => {
  const trend = [
    { date: '2025-01-01', scores: { ui: null } },
    { date: '2026-02-27', scores: { ui: 90 } },
  ];
  expect(read(sampleRecord({ trend }), 'scores')).toContain('Night ui 2026-02-27 90 2026-03-01 no score');
});

test.for([
  [['Banner', 'Text', 'Banner'], 'looked up Banner, Text'],
  [[], 'never ran the docs command'],
  [null, 'was not recorded'],
])('the docs are shown with what the agent looked up, %j', ([lookups, words]) => {
  const record = sampleRecord({ failures: [sampleFailure()] }, { trials: [sampleTrial({ lookups })] });
  expect(read(record, 'failures')).toContain(words);
});

test('a gate trial that could not tell is not counted as clean', () => {
  const after = (...results) =>
    read(sampleRecord({ failures: [sampleFailure({ after: tally('validate', ...results) })] }), 'failures');
  expect(after('clean', 'avoided', 'unmeasured')).toContain('0 of 1 trial (2 more could not tell)');
  expect(after('unmeasured')).toContain('? seen in no usable trial');
});

test.for([
  [{ rendering: SHOWN }, 'clean'],
  [{}, 'type-checked'],
  [{ rendering: { ...SHOWN, isShown: false } }, 'not shown'],
  [{ rendering: SHOWN, masked: ['Banner'] }, 'partly unchecked'],
  [{ isEmpty: true }, 'wrote nothing'],
  [{ outcome: 'limited', scores: null }, 'hit a limit'],
])('a trial with %j is called %s', ([changes, label]) => {
  expect(read(sampleRecord({}, { trials: [sampleTrial(changes)] }), 'prompts')).toContain(`ui: ${label}`);
});

test('a night of Astryx’s shows the code that it kept, or says that it kept none', () => {
  const failuresOf = (code) => {
    const example = { ...sampleFailure().example, trial: null, line: 1, code };
    return read(
      sampleRecord({ night: null, trials: [], failures: [sampleFailure({ example })] }),
      'failures',
    );
  };
  expect(failuresOf('keptCode()')).toContain('keptCode() No such prop.');
  expect(failuresOf(undefined)).toContain('Its code was not kept.');
});

test('the transcripts of a large night share a budget', () => {
  const trials = Array.from({ length: 100 }, (_, index) => sampleTrial({ repetition: index + 1 }));
  const records = trials.map((trial) => kept(trial, { files: {}, transcript: 'x'.repeat(50_000) }));
  const page = nightPage(sampleRecord({ trials: records }, { trials }), new Map());
  expect(page.match(/20,000 characters left out/g)).toHaveLength(100);
});

test('a night of thousands lists the trials that tell most, and counts them all', () => {
  const repetitions = Array.from({ length: 1000 }, (_, index) => index + 1);
  const trials = ['notice', 'form'].flatMap((prompt) =>
    repetitions.map((repetition) => sampleTrial({ prompt, repetition })),
  );
  trials[998] = crashed({ repetition: 999 });
  const failure = sampleFailure({ before: [], after: [] });
  const failures = [{ ...failure, example: { ...failure.example, trial: 'run-ui-form-1000' } }];
  const text = read(sampleRecord({ failures }, { trials }), 'prompts');

  const listed = text.match(/(?<=The work of run-ui-)\S+/g);
  const first = (prompt) => repetitions.slice(0, 249).map((repetition) => `${prompt}-${repetition}`);
  expect(listed).toEqual([...first('notice'), 'notice-999', ...first('form'), 'form-1000']);
  expect(text.match(/750 trials are left out/g)).toHaveLength(2);
  expect(text).toContain('ui: 1 of 1000 not scored');
});

test('screenshots are embedded up to a size, then put beside the page, and cleared away when it no longer needs them', async () => {
  const folder = tempFolder({ 'text.png': 'no picture', 'a #1-screenshots/mine.png': '' });
  const large = Buffer.concat([PNG, Buffer.alloc(7_000_000)]);
  writeFileSync(join(folder, 'small.png'), PNG);
  writeFileSync(join(folder, 'large.png'), large);
  const trials = [1, 2].map((repetition) => sampleTrial({ repetition, rendering: SHOWN }));
  const records = [
    ['small.png', 'large.png'],
    ['gone.png', 'text.png'],
  ].map(([desktop, phone], index) =>
    kept(trials[index], { screenshots: { desktop: join(folder, desktop), phone: join(folder, phone) } }),
  );
  const file = join(folder, 'a #1.html');

  await writeNightReport(sampleRecord({ trials: records }, { trials }), file);
  const sources = [...readText(file).matchAll(/<img src="(.*?)"/g)].map(([, src]) => src);
  expect(sources).toEqual([
    `data:image/png;base64,${PNG.toString('base64')}`,
    expect.stringMatching(/^a%20%231-screenshots\//),
  ]);
  expect(readFileSync(join(folder, decodeURIComponent(sources[1]))).equals(large)).toBe(true);
  expect(readText(file)).toContain('Its screenshots are not on this machine');

  await writeNightReport(sampleRecord(), file);
  expect(readdirSync(join(folder, 'a #1-screenshots'))).toEqual(['mine.png']);
  expect(existsSync(join(folder, 'large.png'))).toBe(true);
});

test('a failure that the browser found is shown with the page that had it', () => {
  const trials = [sampleTrial({ rendering: SHOWN })];
  const record = sampleRecord(
    {
      trials: [kept(trials[0], { screenshots: { phone: '/phone.png' } })],
      failures: [sampleFailure({ signature: 'a11y:label', isFromBrowser: true })],
    },
    { trials },
  );
  const page = nightPage(record, new Map([['/phone.png', { src: 'picture', width: 1, height: 1 }]]));
  expect(page).toMatch(
    /What the browser showed.{0,80}<img src="picture".*One screenshot is missing.*id="prompts"/s,
  );
});

test('a screenshot counts towards the size each time that it is shown', async () => {
  const folder = tempFolder();
  const desktop = join(folder, 'desktop.png');
  writeFileSync(desktop, Buffer.concat([PNG, Buffer.alloc(4_000_000)]));
  const trials = [sampleTrial({ rendering: SHOWN })];
  const changes = {
    trials: [kept(trials[0], { screenshots: { desktop } })],
    failures: [sampleFailure({ signature: 'a11y:label', isFromBrowser: true })],
  };
  await writeNightReport(sampleRecord(changes, { trials }), join(folder, 'night.html'));
  expect(readText(folder, 'night.html').match(/<img src="night-screenshots/g)).toHaveLength(2);
});

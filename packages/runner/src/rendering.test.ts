import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findAnswers } from './find-answers.ts';
import { mergeNight, previewNight, regradeNight, runShard } from './index.ts';
import { linkCauses } from './link-causes.ts';
import { inBrowser, scriptedBrowser } from './testing/scripted-browser.ts';
import { scriptedRunner } from './testing/scripted-runner.ts';

const PAGE = {
  'main.tsx': "import { add } from 'sums';\nexport default add(1, 2);\n",
  'logo.png': 'PNG',
  'theme.scss': '',
};
const prompts = [{ id: 'one', category: 'sums', prompt: 'Total up.', probe: [{ see: 'Grand total' }] }];
const options = { prompts, targets: [{ entry: 'main.tsx' }] };

test('a browser that dies stops the night, and a rerun renders the page without paying again', async () => {
  let dies = true;
  const { pages, state, preview } = scriptedBrowser(() => {
    state.isDead = dies;
    return { findings: [inBrowser('probe:see-grand-total')] };
  });
  const { run, requests, branchFiles } = scriptedRunner(() => PAGE, { ...options, preview });
  for (const _ of ['first', 'again']) {
    await expect(run()).rejects.toThrow('The browser stopped working');
    state.isDead = false;
  }

  dies = false;
  const { targets } = await run();
  expect(requests).toHaveLength(1);
  expect(pages.at(-1)).toEqual({ files: PAGE, entry: 'main.tsx', probe: prompts[0].probe });
  expect(targets).toMatchObject([{ errors: 0, renderFindings: 1, dimensions: { correctness: 85 } }]);
  expect(Object.values(await branchFiles())).toContain('did one');
});

test('a page that cannot be built keeps its compiler errors, and gets no score that a browser could lower', async () => {
  const wrong = { 'main.tsx': "import { plus } from 'sums';\nexport default plus(1, 2);\n" };
  const { run, settings, branchFiles } = scriptedRunner(() => wrong, {
    ...options,
    preview: scriptedBrowser(() => 'unmeasured').preview,
  });
  const dimensions = { correctness: null, accessibility: null, efficiency: expect.any(Number) };
  expect(await run()).toMatchObject({
    coverage: 1,
    targets: [{ errors: 1, renderFindings: null, overall: null, dimensions }],
    notMeasured: [expect.stringContaining('could not measure 1 of 1 trials of ours')],
  });
  const { before, after } = await regradeNight({ files: await branchFiles(), source: 'it' }, settings);
  expect(before.trials).toMatchObject([{ isUnrendered: true, reason: 'It needs Sass.' }]);
  expect(after).toEqual(before);
});

test.each([
  ['- id: one\n  probe:\n    - click: Add (1)\n', true],
  ["export default [{ click: 'Add (1)' }, { see: [`Ada's total`] }];", true],
  ['[{ "click": "Add (1)" }, { "see": [\n "Ada\'s total"] }]', true],
  ['const { probe, one } = useProbe();', false],
  ["Click Add (1) to see Ada's total of one.", false],
])('%j gives a probe away: %s', (text, isAnswer) => {
  const probe = [{ click: 'Add (1)' }, { see: ["Ada's total"] }];
  const files = new Map([['file', Buffer.from(text)]]);
  expect(findAnswers(files, [{ ...prompts[0], probe }])).toEqual(isAnswer ? ['file'] : []);
});

test('shards carry their screenshots to the runs folder, and regrading keeps what the browser found', async () => {
  const findings = [inBrowser('a11y:list', { impact: 'moderate' })];
  const { preview } = scriptedBrowser(() => ({ findings }));
  let seen: string[] = [];
  const { folder, settings, context, branchFiles } = scriptedRunner(
    ({ run, task }) => {
      seen = [task, ...readdirSync(run.workspace), ...readdirSync(join(run.workspace, 'node_modules/sums'))];
      return PAGE;
    },
    { ...options, preview, files: { 'sums/prompts.yaml': '- id: one\n  probe:\n    - see: Grand total\n' } },
  );
  const shard = await runShard(settings, context, { index: 1, count: 1, folder });
  expect(seen).toContain('index.d.ts');
  expect(seen.join()).not.toMatch(/prompts\.yaml|Grand total/);

  const runsFolder = join(folder, 'elsewhere');
  await mergeNight([shard.folder], { ...settings, runsFolder }, context);
  const files = await branchFiles();
  const { before, after } = await regradeNight({ files, source: 'the branch' }, settings);
  expect(before.trials).toMatchObject([{ findings, rendering: { isShown: true } }]);
  expect(after).toEqual(before);
  expect(existsSync(join(runsFolder, before.trials[0].id, 'screenshots/desktop.png'))).toBe(true);
  expect(Object.keys(files).join()).not.toContain('.png');
});

test('a night says what was not rendered', async () => {
  const off = scriptedRunner(() => PAGE, options);
  const { notMeasured, targets } = await off.run();
  expect(notMeasured).toEqual([expect.stringContaining('Rendering was not measured')]);
  expect(targets[0].renderFindings).toBeNull();
  expect((await off.context.forge.getIssue(1))?.body).toContain(notMeasured[0]);
  expect(Object.values(await off.branchFiles()).join()).not.toContain('Grand total');

  const { pages, preview } = scriptedBrowser();
  const noPage = await scriptedRunner(() => ({ 'main.ts': PAGE['main.tsx'] }), { prompts, preview }).run();
  expect(noPage.notMeasured).toEqual([
    'Rendering was not measured for ours: its entry is no .tsx page.',
    expect.stringMatching(/^Accessibility and maintainability were not scored for ours/),
  ]);
  expect(pages).toEqual([]);
});

test('without a browser no agent starts, and the plan fails too', async () => {
  const preview = { browser: () => Promise.reject(new Error('Install Chromium.')) };
  const { run, requests, settings, context } = scriptedRunner(() => PAGE, { ...options, preview });
  await expect(run()).rejects.toThrow('Install Chromium.');
  await expect(previewNight(settings, context)).rejects.toThrow('Install Chromium.');
  expect(requests).toEqual([]);
});

test('a probe that cannot be read costs no agent', async () => {
  const broken = [{ ...prompts[0], probe: [{ tap: 'Save' }] }];
  const { run, requests } = scriptedRunner(() => PAGE, { ...options, ...scriptedBrowser(), prompts: broken });
  await expect(run()).rejects.toThrow('The probe of the prompt one is not valid');
  expect(requests).toEqual([]);
});

const toast = { about: { specifier: 'ui', name: 'Toast' } };
test.each([
  ['runtime:build', {}, 'unknown-export:ui#Nope', {}, true],
  ['runtime:build', {}, 'unknown-export:ui#Nope', { line: 1 }, false],
  ['runtime:build', {}, 'TS1005:page', { code: 'TS1005' }, true],
  ['runtime:build', {}, 'unknown-prop:Toast.tone', toast, false],
  ['runtime:build', {}, 'unknown-module:ui/theme.css', {}, false],
  ['runtime:TypeError', toast, 'missing-prop:Toast.body', { ...toast, line: 9 }, true],
  ['runtime:TypeError', toast, 'TS2304:total', { line: 9 }, false],
  ['runtime:blank', {}, 'TS2304:total', {}, false],
  ['a11y:label', toast, 'missing-prop:Toast.body', toast, false],
])('%s %j follows from %s %j: %s', (signature, place, error, errorPlace, follows) => {
  const checker = { isExportedSubpath: (specifier: string) => specifier === 'ui/theme.css' };
  const stale = inBrowser(signature, { ...place, causedBy: 'TS1:gone' });
  const [linked] = linkCauses([stale], [inBrowser(error, errorPlace)], checker);
  expect(linked.causedBy).toBe(follows ? error : undefined);
});

test('no page is served on a port that is to be avoided', async () => {
  const avoidPorts = Array.from({ length: 65_535 }, (_, index) => index + 1).filter((port) => port % 8 > 1);
  const ports: number[] = [];
  const { run } = scriptedRunner(() => PAGE, options);
  const { preview } = scriptedBrowser(async (_, { reservePort }) => {
    ports.push(await reservePort(), await reservePort());
    return {};
  });
  await run({ preview: { ...preview, avoidPorts }, repetitions: 2 });
  expect(ports.map((port) => avoidPorts.includes(port))).toEqual([false, false, false, false]);
});

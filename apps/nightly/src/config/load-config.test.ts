import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AUTHOR, tempFolder } from '../../../../testing/folders.ts';
import { AS_JSON } from '../../../../testing/saved-as.ts';
import { loadConfig } from './load-config.ts';

const target = { name: 'ui', subject: true, project: './starter/' };
const prompt = { id: 'menu', prompt: 'Build a café menu.' };
const CONFIG = { library: { package: 'ui' }, targets: [target], prompts: [prompt], author: AUTHOR };
const JSON_TEXT = JSON.stringify(CONFIG, null, 2);

function load(content, files = {}) {
  const file = join(tempFolder(files), 'vibegate.config.json');
  writeFileSync(file, content);
  return loadConfig(file);
}

test('a short config gets its defaults, and paths start at its folder', async () => {
  const { folder, settings, forgeFolder } = await load(JSON_TEXT);
  expect(forgeFolder).toBe(join(folder, '.vibegate/forge'));
  expect(settings).toMatchObject({
    library: { repository: folder, branch: 'main' },
    targets: [{ library: 'ui', project: 'starter' }],
    allowedPaths: ['**/*.doc.mjs', 'starter/README.md', 'starter/setup*.{sh,js,mjs,ts}'],
    ledger: { overall: { columns: { ui: 'ui' } }, dimensions: { target: 'ui' } },
  });
});

test.each(AS_JSON)('a config saved with %s reads the same', async (_, save) => {
  expect((await load(save(JSON_TEXT))).settings.prompts).toMatchObject([prompt]);
});

test('of many unknown keys, the first twenty are shown', async () => {
  const unknown = Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`key${index}`, 0]));
  await expect(load(JSON.stringify({ ...CONFIG, ...unknown }))).rejects.toThrow(/"key19"[^\n]*$/);
});

test.each([[[prompt]], [{ name: 'Battery', prompts: [{ ...prompt, complexity: 'low' }] }]])(
  'prompts load from a file (%#)',
  async (stored) => {
    const { settings } = await load(JSON.stringify({ ...CONFIG, prompts: 'prompts.json' }), {
      'prompts.json': JSON.stringify(stored),
    });
    expect(settings.prompts).toEqual([{ ...prompt, category: 'general' }]);
  },
);

test.each([
  [{ repetition: 2 }, /Unrecognized key: "repetition"/],
  [{ targets: [{ ...target, subject: false }] }, /subject: true/],
  [{ targets: [target, { ...target, name: 'UI' }] }, /"ui" is used twice/],
  [{ targets: [{ ...target, project: 'a/../../b' }] }, /stays inside its folder/],
  [{ targets: [{ ...target, library: 'other' }] }, /A subject must build with ui/],
  [{ gate: { policy: 'lax' } }, /gate\.policy/],
  [{ gate: { policy: 'improves' } }, /a docs repair must remove its error/],
  [{ gate: { sightings: 4 } }, /seen 4 times in 3/],
  [{ gate: { significance: 0.01 } }, /classic policy has no setting significance/],
  [{ passEnv: ['GH_TOKEN'] }, /may not be given the forge's token/],
  [{ minCoverage: 80 }, /share from 0 to 1/],
  [{ prompts: [] }, /at least one prompt/],
  [{ prompts: [{ ...prompt, probe: [{ clik: 'Tea' }] }] }, /probe of "menu".*"clik"[^]*\[0\]\.probe\[0\]/],
  [{ prompts: [{ ...prompt, probe: [{ doNotSee: 'Tea' }] }] }, /probe of "menu".*empty page/],
  [{ prompts: [{ id: 'a', prompt: ' ' }] }, /Expected some text[^]*\[0\]\.prompt/],
  [{ ledger: { dimensions: { target: 'typo' } } }, /"typo", which is not one of the targets/],
])('%j is refused with its cause', async (change, message) => {
  await expect(load(JSON.stringify({ ...CONFIG, ...change }))).rejects.toThrow(message);
});

test("the gate's policy keeps its own defaults for the counts that are left out", async () => {
  const { settings } = await load(JSON.stringify({ ...CONFIG, gate: { policy: 'strict', afterTrials: 4 } }));
  expect(settings.policy).toMatchObject({ name: 'strict', afterTrials: 4, beforeTrials: 5 });
});

test('broken JSON and an old encoding are named', async () => {
  await expect(load('{\n"a": 1\n"b": 2}')).rejects.toThrow(/comma expected on line 3/);
  await expect(load(Buffer.from(JSON_TEXT, 'latin1'))).rejects.toThrow(/Save it as UTF-8/);
});

test('YAML prompts are read as they were typed', async () => {
  const yaml =
    '\uFEFFname: Mine\r\nprompts:\r\n  - id: 404\r\n    category:\r\n    prompt: >-\r\n      Say\r\n      no.\r\n';
  const withFile = (text) =>
    load(JSON.stringify({ ...CONFIG, prompts: 'prompts.yml' }), { 'prompts.yml': text });
  expect((await withFile(yaml)).settings.prompts).toEqual([
    { id: '404', category: 'general', prompt: 'Say no.' },
  ]);
  expect((await withFile(yaml.replaceAll('\n', ''))).settings.prompts).toMatchObject([{ prompt: 'Say no.' }]);
  await expect(withFile('- id: a\n  prompt: Say: no\n')).rejects.toThrow(
    /prompts.yml could not be read.*line 2/,
  );
});

test('the bundled battery has 40 prompts across six categories', async () => {
  const { prompts } = (await load(JSON.stringify({ ...CONFIG, prompts: 'vibegate:battery' }))).settings;
  expect(prompts).toHaveLength(40);
  expect(new Set(prompts.map(({ category }) => category))).toEqual(
    new Set(['layout', 'forms', 'data', 'overlays', 'navigation', 'apps']),
  );
  const componentWords =
    /\b(modal|dialog|toast|tab|table|dropdown|button|tooltip|card|accordion|breadcrumb|sidebar|checkbox|popover|drawer|badge|avatar|slider|banner)(e?s)?\b/i;
  expect(prompts.filter(({ prompt: text }) => componentWords.test(text))).toEqual([]);
});

test('preview is a switch or settings, and a set-up is found from the config and hidden from agents', async () => {
  const loadWith = (preview) =>
    load(JSON.stringify({ ...CONFIG, preview, targets: [{ ...target, previewSetup: 'set up.tsx' }] }));
  expect((await loadWith(false)).preview).toBeUndefined();
  expect((await loadWith(true)).preview).toEqual({});
  await expect(loadWith('yes')).rejects.toThrow('Expected true, false or an object');
  const { folder, preview, settings } = await loadWith({ browser: './chrome', timeoutSeconds: 2 });
  expect(preview).toEqual({ browser: join(folder, 'chrome'), timeoutMs: 2000 });
  expect(settings.targets[0].previewSetup).toBe(join(folder, 'set up.tsx'));
  expect(settings.sandbox?.hidden).toContain(join(folder, 'set up.tsx'));
});

const withDocs = (...all) =>
  load(
    JSON.stringify({
      ...CONFIG,
      targets: all.map((docs, index) => ({ ...target, name: `ui${index}`, docs })),
    }),
  );

test('a fix may change the docs files, but for those that every subject excludes', async () => {
  const { settings } = await withDocs(
    { files: ['./README.md', 'docs/**/*.md', '!docs/old/**', '!docs/cli/**'] },
    { files: ['docs/**/*.md', '!docs/old/**'] },
  );
  expect(settings.allowedPaths.slice(3)).toEqual(['README.md', 'docs/**/*.md', '!docs/old/**']);
});

test.each([
  [{ files: ['a.md'], command: 'docs' }, /either "files" alone/],
  [{ files: ['../a.md'] }, /stays inside/],
  [{ files: ['!a.md'] }, /at least one glob/],
])('the docs %j are refused', async (docs, message) => {
  await expect(withDocs(docs)).rejects.toThrow(message);
});

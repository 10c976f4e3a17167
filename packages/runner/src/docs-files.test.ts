import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { git, tempFolder, writeFiles } from '../../../testing/folders.ts';
import { readDocsFiles } from './docs-files.ts';
import { withMainStage } from './stage.ts';
import { builderTask } from './task.ts';
import { RIGHT, scriptedRunner } from './testing/scripted-runner.ts';

const FILES = {
  'Readme.md': 'top',
  'AGENTS.md': 'for contributors',
  'docs/api/add.md': 'add',
  'docs/old/add.md': 'old',
  'docs/site.js': '',
  'node_modules/other/README.md': 'other',
};
const read = (root, ...files) => readDocsFiles(root, { name: 'sums', docs: { files } });

test('globs give only docs, and "!" excludes', () => {
  const { files } = read(tempFolder(FILES), '**/*', '!docs/old/**');
  expect([...files.keys()]).toEqual(['Readme.md', 'docs/api/add.md']);
});

test.each([
  [['Readme.md', 'guide/*.md'], /Expected guide\/\*\.md, in docs.files of sums, to match.*repository's root/],
  [['README.md'], /there is Readme\.md/],
  [['docs/'], /write docs\/\*\*\/\*\.md/],
  [['docs/old/*', '!docs/old/**'], /excludes all/],
])('%j is a set-up error', (globs, message) => {
  expect(() => read(tempFolder(FILES), ...globs)).toThrow(message);
});

test('a link is followed only to another of the docs files', () => {
  const root = tempFolder(FILES);
  symlinkSync('docs/api/add.md', join(root, 'add.md'));
  symlinkSync(join(tempFolder({ 'a.md': '' }), 'a.md'), join(root, 'away.md'));
  expect(() => read(root, 'add.md')).toThrow(/is a link to docs\/api\/add\.md.*Add that/);
  expect(() => read(root, 'away.md')).toThrow(/outside the repository/);
  const { files, links } = read(root, 'add.md', 'docs/api/*');
  expect([`${files.get('add.md')}`, [...links]]).toEqual(['add', ['add.md']]);
});

test('agents get the committed docs and no other copy, and a change to them changes the hash', async () => {
  const seen = [];
  const world = scriptedRunner(
    ({ run: { workspace } }) => {
      seen.push(
        readFileSync(join(workspace, 'library-docs/docs/add.md'), 'utf8'),
        readdirSync(join(workspace, 'node_modules/sums')).filter((name) => name.endsWith('.md')),
      );
      return RIGHT;
    },
    {
      files: { 'docs/add.md': 'new', 'sums/README.md': 'stale', 'sums/add.md': 'new' },
      targets: [{ docs: { files: ['docs/*.md'] } }],
      prompts: [{ id: 'one', category: 'sums', prompt: 'Total up.' }],
    },
  );
  const { repository } = world.settings.library;
  writeFiles(repository, { 'docs/add.md': 'not committed' });
  const { targets, notMeasured } = await world.run();
  expect(seen).toEqual(['new', ['add.md']]);
  expect(targets[0].dimensions).toMatchObject({
    correctness: 100,
    accessibility: null,
    maintainability: null,
  });
  expect(notMeasured).toEqual([expect.stringMatching(/^Accessibility and maintainability were not scored/)]);
  const [trial] = JSON.parse((await world.branchFiles())['night.json']).trials;
  expect(trial.lookups).toBeNull();

  git(repository, 'commit', '-am', 'Edit the docs');
  const hash = await withMainStage(world.settings, async (stage) => stage.environment('ours').docsHash);
  expect(hash).not.toBe(world.requests[0].key.docsHash);
});

test.each(['sums', null])(
  'the task for a .ts entry and the library %s has no word of interfaces',
  (library) => {
    const target = { entry: 'src/main.ts', guide: 'README.md', library };
    const environment = { target, docsCommand: null, docsFolder: 'library-docs' };
    const task = builderTask(environment, { prompt: 'Total up.' }, 'adversarial', {});
    expect(task).toContain('`library-docs/`');
    expect(task).not.toMatch(/\b(UI|pages?|React|components?)\b/);
  },
);

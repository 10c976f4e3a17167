import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { AUTHOR as author, tempFolder, writeFiles } from '../../../../testing/folders.ts';
import { fakeGitHub, TOKEN } from '../testing/fake-github.ts';

async function previewed() {
  const github = await fakeGitHub({ withGit: true });
  const previewFolder = tempFolder();
  return {
    github,
    previewFolder,
    preview: (more = {}) => github.open({ write: false, previewFolder, ...more }),
    real: github.open({ previewFolder }),
  };
}
const commit = (files: Record<string, string>) => ({ files, message: 'Add', author });

test('writes to real things are printed and read back later, and only reads reach the forge', async () => {
  const { github, preview, real } = await previewed();
  const { number } = github.addIssue();
  const comment = github.addComment(number, 'Old table');
  await preview().checkAccess();
  await preview().withLock('night', async () => {
    await preview().editComment(number, { ...comment, url: '' }, 'New table');
    await preview().addComment(number, `${TOKEN}\n::error::\u001B[2J`);
    await preview().addLabels(number, ['night']);
    await preview().closeIssue(number);
    await preview().editWikiPage('Home', { change: (text) => `${text}Row\n`, message: 'Add', author });
  });

  expect(await preview().listIssues({ label: 'night' })).toMatchObject([{ number, state: 'closed' }]);
  expect(await preview().listComments(number)).toMatchObject([
    { body: 'New table' },
    { body: expect.stringMatching(/^\[redacted/) },
  ]);
  expect(await preview().readWikiPage('Home')).toBe('Home\nRow\n');
  expect(github.logs.slice(1)).toEqual([
    'Would comment on #1\n  | [redacted]\n  | ::error:: [2J',
    'Would label #1 night',
    'Would close #1',
    `Would edit ${github.origin}/owner/name/wiki/Home\n  | @@ -1,1 +1,2 @@\n  |  Home\n  | +Row`,
  ]);
  expect(github.sent(/receive-pack|^(?!GET).*\/api\//)).toEqual([]);
  expect([await real.getIssue(number), await real.readWikiPage('Home')]).toMatchObject([
    { state: 'open' },
    'Home\n',
  ]);
});

test('a previewed branch or page begins as the real one, and gives way when that changes', async () => {
  const { preview, real } = await previewed();
  const files = () => preview().readBranchFiles('results', () => true);
  await real.commitToBranch('results', commit({ real: '1' }));
  await preview().commitToBranch('results', commit({ previewed: 'a\n' }));
  await preview().editWikiPage('Home', { change: () => 'Previewed', message: 'Edit', author });
  expect(await files()).toMatchObject({ real: '1', previewed: 'a\n' });

  await real.commitToBranch('results', commit({ real: '2' }));
  await real.editWikiPage('Home', { change: () => 'Real', message: 'Edit', author });
  expect([await files(), await preview().readWikiPage('Home')]).toEqual([{ real: '2' }, 'Real']);

  await preview().deleteBranch('results');
  expect([await files(), await preview().listBranches(''), await real.listBranches('')]).toEqual([
    {},
    [],
    ['results'],
  ]);
});

test('only a plain true writes, each repository has its own overlay, and a later format is refused', async () => {
  const { github, preview, previewFolder } = await previewed();
  await preview().listIssues({ label: 'night' });
  expect(readdirSync(previewFolder)).toEqual([]);
  const { number, url } = await preview({ write: 'false' }).createIssue({
    title: 'Night',
    body: '',
    labels: [],
  });

  expect(github.state.issues).toEqual([]);
  expect(await preview({ repository: 'owner/other' }).getIssue(number)).toBeNull();
  writeFiles(dirname(url), { '2.json': '{"version":2}' });
  await expect(preview().getIssue(number)).rejects.toThrow(/2.json could not be read. Delete/);
});

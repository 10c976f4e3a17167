import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { AUTHOR as author, readText, tempFolder, writeFiles } from '../../../testing/folders.ts';
import { openLocalForge } from './index.ts';
import { forgeContract } from './testing/forge-contract.ts';

describe('the Forge contract', () => {
  forgeContract(() => openLocalForge(tempFolder()));
});

test('reading an empty forge creates nothing', async () => {
  const folder = tempFolder();
  const forge = openLocalForge(folder);
  await Promise.all([
    forge.listIssues({ label: 'a' }),
    forge.listPullRequests(),
    forge.readWikiPage('A'),
    forge.readBranchFile('a', 'b'),
  ]);
  expect(readdirSync(folder)).toEqual([]);
});

test('every address is a file that can be read, and stays current', async () => {
  const forge = openLocalForge(tempFolder());
  const issue = await forge.createIssue({ title: 'Issue', body: 'Body', labels: [] });
  const comment = await forge.addComment(issue.number, 'Comment');
  for (const text of ['old', 'new']) {
    await forge.editWikiPage('Page', { change: () => text, message: text, author });
  }
  expect([issue.url, comment.url, forge.wikiPageUrl('Page')].map((path) => readText(path))).toEqual([
    'Body',
    'Comment',
    'new',
  ]);
});

test.each(['{', '{"version":2,"title":"","labels":[],"state":"open"}'])(
  'an unreadable issue is named, not skipped: %s',
  async (meta) => {
    const folder = tempFolder();
    writeFiles(folder, { 'issues/1/meta.json': meta, 'issues/1/body.md': '' });
    await expect(openLocalForge(folder).listIssues({ label: 'a' })).rejects.toThrow(
      /issues\/1\/meta.json could not be read/,
    );
  },
);

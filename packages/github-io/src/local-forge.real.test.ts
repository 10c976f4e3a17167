import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { expect, inject, onTestFinished, test } from 'vitest';
import { AUTHOR as author, readText, ROOT, tempFolder } from '../../../testing/folders.ts';
import { openLocalForge } from './index.ts';

/** Runs the code in a process group of its own, with `forge` open on the folder. */
function inProcess(folder, code) {
  const script = `
    const { openLocalForge } = await import(${JSON.stringify(inject('bundles')['github-io'])});
    const forge = openLocalForge(${JSON.stringify(folder)});
    const author = ${JSON.stringify(author)};
    ${code}`;
  const child = execa(process.execPath, ['--input-type=module', '--eval', script], {
    cwd: ROOT,
    detached: true,
    reject: false,
    env: { TMPDIR: tempFolder() },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

test("another process's lock is waited for while it lives, and taken over when it is killed", async () => {
  const folder = tempFolder();
  const holder = inProcess(
    folder,
    "await forge.withLock('a', () => new Promise(() => { console.log('held'); setInterval(() => {}, 1000); }));",
  );
  await once(holder.stdout, 'data');
  // With its age no help, only the holder's death can free the lock within the test's time.
  const taken = openLocalForge(folder).withLock('a', async () => 'taken');
  expect(await Promise.race([taken, sleep(300, 'waiting')])).toBe('waiting');
  holder.kill('SIGKILL');
  expect([await taken, readdirSync(folder)]).toEqual(['taken', []]);
}, 50_000);

test('processes that start on an empty folder together share one run of numbers, and lose no edit', async () => {
  const folder = tempFolder();
  const code = `
    await forge.editWikiPage('Page', { change: (text) => (text ?? '') + 'x', message: 'Edit', author });
    const head = 'fix-' + process.pid;
    await forge.commitToBranch(head, { files: { a: '' }, message: 'A', author });
    for (let count = 0; count < 5; count += 1) {
      await forge.createIssue({ title: '', body: '', labels: ['a'] });
      await forge.openPullRequest({ title: '', body: '', labels: [], head, base: head, baseCommit: head });
    }`;
  const results = await Promise.all([1, 2, 3].map(() => inProcess(folder, code)));
  expect(results.map(({ stderr }) => stderr)).toEqual(['', '', '']);
  const forge = openLocalForge(folder);
  const entries = [...(await forge.listIssues({ label: 'a' })), ...(await forge.listPullRequests())];
  expect([new Set(entries.map(({ number }) => number)).size, readText(forge.wikiPageUrl('Page'))]).toEqual([
    30,
    'xxx',
  ]);
});

test('a writer that is killed again and again, with its git, leaves a forge that works', async () => {
  const folder = tempFolder();
  const code = `
    console.log('started');
    for (;;) await forge.editWikiPage('Page', { change: (text) => (text ?? '') + 'x', message: 'Edit', author });`;
  const forge = openLocalForge(folder);
  for (const delay of [15, 60, 110, 170, 240, 330]) {
    const writer = inProcess(folder, code);
    await once(writer.stdout, 'data');
    await sleep(delay);
    process.kill(-writer.pid, 'SIGKILL');
    await writer;
    await forge.editWikiPage('Page', { change: () => `after ${delay}`, message: 'Edit', author });
    expect([readText(forge.wikiPageUrl('Page')), readdirSync(folder)]).toEqual([
      `after ${delay}`,
      ['wiki', 'wiki.git'],
    ]);
  }
});

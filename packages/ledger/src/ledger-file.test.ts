import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { readText, snapshot, tempFolder } from '../../../testing/folders.ts';
import { editFile } from './edit-file.ts';
import { appendRowToFile, checkFile } from './index.ts';
import { HEAD, pageOf } from './testing/pages.ts';

const add = (file, key, options = {}) =>
  appendRowToFile(file, { table: 'Overall', row: { Date: key, Ours: 90 }, ...options });

function tempPage(content) {
  const folder = tempFolder({ 'Scores.md': content });
  return { folder, file: join(folder, 'Scores.md') };
}

/** Bundled, because twenty processes that each compile and load every module take ten times as long to start. */
async function bundleWriter() {
  const outfile = join(tempFolder(), 'writer.cjs');
  const entryPoints = [fileURLToPath(new URL('testing/writer.ts', import.meta.url))];
  await build({ entryPoints, outfile, bundle: true, platform: 'node' });
  return outfile;
}

function leaveStaleLock(path) {
  fs.mkdirSync(path);
  fs.utimesSync(path, 0, 0);
}

test('twenty processes appending at once lose nothing, even as they take over a stale lock', async () => {
  const { folder, file } = tempPage(HEAD);
  leaveStaleLock(`${file}.lock`);
  const keys = Array.from({ length: 20 }, (_, index) => `run ${index}`);
  const script = await bundleWriter();
  const writers = keys.map((key) => execa(process.execPath, [script, file, key]));
  await Promise.all(writers.map((writer) => Promise.race([once(writer.stdout, 'data'), writer])));
  for (const writer of writers) writer.stdin.end();
  await Promise.all(writers);

  expect(readText(file).split('\n').toSorted()).toEqual(
    pageOf(...keys)
      .split('\n')
      .toSorted(),
  );
  expect(fs.readdirSync(folder)).toEqual(['Scores.md']);
});

test('a live lock is waited for under any name of the file, and a stale one is taken over', async () => {
  const { folder, file } = tempPage(HEAD);
  const link = join(folder, 'link.md');
  fs.symlinkSync('Scores.md', link);
  fs.mkdirSync(`${file}.lock`);
  leaveStaleLock(`${file}.write.lock`);

  const appending = add(link, 'a');
  await sleep(200);
  expect(readText(file)).toBe(HEAD);
  fs.rmdirSync(`${file}.lock`);
  await appending;
  expect([readText(file), fs.readlinkSync(link)]).toEqual([pageOf('a'), 'Scores.md']);
});

test('what another program saves during an edit is kept', async () => {
  const { file } = tempPage('one\n');
  await editFile(file, (text) => {
    if (text === 'one\n') fs.appendFileSync(file, 'two\n');
    return { text: `${text}three\n`, changed: true };
  });
  expect(readText(file)).toBe('one\ntwo\nthree\n');
});

test('a write that runs out of room leaves the file whole', async () => {
  const page = pageOf('a') + '\nA long note.\n'.repeat(1000);
  const { folder, file } = tempPage(page);
  const limited = ['-c', 'ulimit -f 8 && exec "$@"', 'sh', process.execPath, await bundleWriter(), file, 'b'];
  expect((await execa('sh', limited, { input: '', reject: false })).stderr).toContain(
    'The file is as it was',
  );
  expect([readText(file), fs.readdirSync(folder)]).toEqual([page, ['Scores.md']]);
});

test('the mode is kept, and a file that needs no change is not written', async () => {
  const { folder, file } = tempPage(HEAD);
  fs.chmodSync(file, 0o660);
  await add(file, 'a');
  expect(fs.statSync(file).mode & 0o777).toBe(0o660);

  fs.utimesSync(file, 0, 0);
  const before = snapshot(folder);
  await add(file, 'a');
  await checkFile(file, { fix: true });
  expect(snapshot(folder)).toEqual(before);
});

test.skipIf(process.getuid?.() === 0)('a read-only file is refused', async () => {
  const { file } = tempPage(HEAD);
  fs.chmodSync(file, 0o444);
  await expect(add(file, 'a')).rejects.toThrow(/Check the permissions/);
});

test.each([
  ['UTF-8', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16 LE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16 BE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('%s with a byte order mark is written back as it came', async (_, encode) => {
  const { file } = tempPage(encode(pageOf('é😀')));
  await add(file, 'ü');
  expect(fs.readFileSync(file)).toEqual(encode(pageOf('é😀', 'ü')));
});

test.each([
  [
    'Latin-1',
    Buffer.from(pageOf('é'), 'latin1'),
    /Scores.md: .*line 5 has other bytes. Save the file as UTF-8/,
  ],
  ['UTF-16 with no mark', Buffer.from(pageOf('a'), 'utf16le'), /line 1 has other bytes/],
  ['more than 4 MiB', Buffer.alloc(4 * 2 ** 20 + 1, 'a'), /at most 4 MiB/],
])('a file of %s is refused, and left alone', async (_, bytes, message) => {
  const { folder, file } = tempPage(bytes);
  await expect(add(file, 'b')).rejects.toThrow(message);
  expect([fs.readFileSync(file).equals(bytes), fs.readdirSync(folder)]).toEqual([true, ['Scores.md']]);
});

test('a missing file is started only when asked for', async () => {
  const file = join(tempFolder(), 'New.md');
  await expect(add(file, 'a')).rejects.toThrow(/New.md: There is no such file.*--create/);
  await Promise.all([add(file, 'a', { create: true }), add(file, 'a', { create: true })]);
  expect(readText(file)).toBe(pageOf('a'));
});

test('a folder, a broken link and a path in a missing folder are each named as such', async () => {
  const folder = tempFolder();
  fs.symlinkSync('gone.md', join(folder, 'link.md'));
  await expect(checkFile(folder)).rejects.toThrow(/this is a folder/);
  await expect(add(join(folder, 'link.md'), 'a', { create: true })).rejects.toThrow(/link to a file that/);
  await expect(add(join(folder, 'no/New.md'), 'a', { create: true })).rejects.toThrow(/no does not exist/);
});

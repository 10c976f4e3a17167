import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../testing/folders.ts';
import { readIssueFile } from './index.ts';

test('a file reads the same with a byte order mark and CRLF, and one with no text is refused', async () => {
  const folder = tempFolder({ 'a.md': '\uFEFF# Café\r\n\r\nOne\r\nTwo\r\n', 'empty.md': ' \n' });
  expect(await readIssueFile(join(folder, 'a.md'))).toEqual({
    title: 'Café',
    body: 'One\nTwo',
    comments: [],
  });
  await expect(readIssueFile(join(folder, 'empty.md'))).rejects.toThrow(/holds no text/);
  await expect(readIssueFile(join(folder, 'none.md'))).rejects.toThrow(/does not exist/);
});

test('UTF-16 is read in either byte order, and a file with no heading has no title', async () => {
  const file = join(tempFolder(), 'a.md');
  const little = Buffer.from('\uFEFFCafé', 'utf16le');
  for (const bytes of [little, Buffer.from(little).swap16()]) {
    writeFileSync(file, bytes);
    expect(await readIssueFile(file)).toEqual({ title: '', body: 'Café', comments: [] });
  }
});

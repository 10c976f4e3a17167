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
  await expect(readIssueFile(join(folder, 'none.md'))).rejects.toThrow(/could not be read \(ENOENT\)/);
});

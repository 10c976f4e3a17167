import { join } from 'node:path';
import { expect, test } from 'vitest';
import { git, readText, tempFolder } from '../../../../testing/folders.ts';
import { vibegate } from '../testing/cli.ts';

test('two demos share a folder whose date file a kill left empty', async () => {
  const folder = tempFolder({ 'demo-date.txt': '' });
  // The cap stops each at its plan, since only the start matters here.
  const demo = (date) => vibegate(['demo', '--dir', folder, '--date', date, '--max-trials', '1']);
  const stopped = { exitCode: 2, stderr: expect.stringMatching(/^The demo library.*\nerror: .*\bcap\b/) };
  expect(await Promise.all([demo('2026-03-01'), demo('2026-03-02')])).toMatchObject([stopped, stopped]);
  expect(readText(folder, 'demo-date.txt')).toMatch(/^2026-03-0[12]\n$/);
  expect(git(join(folder, 'repository'), 'status', '--short', '--branch')).toBe('## main');
});

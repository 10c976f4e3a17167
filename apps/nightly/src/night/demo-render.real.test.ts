import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../../testing/folders.ts';
import { requireParts } from '../../../../testing/real.ts';
import { vibegateJson } from '../testing/cli.ts';

test('the rendered demo comes to the same fix and concern', async ({ skip }) => {
  requireParts(skip, 'chromium');
  const folder = tempFolder();
  const { failures, run } = await vibegateJson(['demo', '--render', '--dir', folder]);
  expect(failures).toMatchObject([
    { signature: 'unknown-prop:Banner.tone', outcome: 'fixed' },
    { signature: 'bad-prop-value:TextField.error', outcome: 'commented' },
  ]);
  expect(run).toMatchObject({ notMeasured: [], targets: [{ renderFindings: 0 }, { renderFindings: 0 }] });
  const files = readdirSync(join(folder, 'runs'), { recursive: true, encoding: 'utf8' });
  expect(files.filter((file) => file.endsWith('desktop.png'))).toHaveLength(16);
});

import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../../testing/folders.ts';
import { openTask } from '../load/open-task.ts';
import { PRICES, settingsFor, sumTask } from '../testing/scripted-bench.ts';
import { show } from './show.ts';

test('a file that is reached through a link is shown with its text', async () => {
  const { 'sum/project/src/prices.ts': _, ...files } = sumTask();
  const folder = tempFolder({ ...files, 'sum/project/shared/prices.ts': PRICES });
  symlinkSync('../shared/prices.ts', join(folder, 'sum/project/src/prices.ts'));
  const settings = settingsFor(folder);
  await using open = await openTask(settings.tasks[0], settings);
  const anchor = { file: 'src/total.ts', line: 4, column: 3, code: 'TS2322', message: '' };
  const { workspace } = await show(open, { strategy: 'adaptive', edits: {}, anchor }, undefined);
  expect(workspace.get('src/prices.ts')?.toString()).toBe(PRICES);
});

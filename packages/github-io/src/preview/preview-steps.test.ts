import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../../testing/folders.ts';
import { openLocalForge } from '../local-forge.ts';
import { withPreviewSteps } from './preview-steps.ts';

test("a Debugger's preview sees the last Runner's writes, and no other preview's", async () => {
  const folder = tempFolder();
  const preview = (step, title) =>
    withPreviewSteps(
      folder,
      async (subfolder) => openLocalForge(join(folder, subfolder)),
      async (steps) => {
        const forge = await steps[step]();
        await forge.createIssue({ title, body: '', labels: ['night'] });
        return (await forge.listIssues({ label: 'night' })).map((issue) => issue.title);
      },
    );
  await preview('forRunner', 'first run');
  expect(await preview('forRunner', 'second run')).toEqual(['second run']);
  await preview('forDebugger', 'first debug');
  expect(await preview('forDebugger', 'second debug')).toEqual(['second run', 'second debug']);
});

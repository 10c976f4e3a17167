import { openLocalForge, type Forge } from '@vibegate/github-io';
import { redactForPublishing } from '@vibegate/github-io/internal';
import { expect, test } from 'vitest';
import { AUTHOR as author, tempFolder } from '../../../testing/folders.ts';
import { loadReports, saveReports } from './saved-reports.ts';

test('reports that a forge redacts still match their hash', async () => {
  const local = openLocalForge(tempFolder());
  const forge: Forge = {
    ...local,
    redact: redactForPublishing,
    commitToBranch: (branch, commit) =>
      local.commitToBranch(branch, { ...commit, filter: redactForPublishing }),
  };
  const report = { reason: `It wrote ghp_${'k'.repeat(36)}` };
  const reports = await saveReports(forge, { branch: 'results', author }, [report], 'the night');
  expect(await loadReports(forge, 'results', { reports })).toEqual([{ reason: 'It wrote [redacted]' }]);
});

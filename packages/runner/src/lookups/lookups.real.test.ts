import { cpSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { withRun } from '@vibegate/runs';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../../testing/folders.ts';
import { ASTRYX_EXAMPLE, ASTRYX_NODE, requireParts } from '../../../../testing/real.ts';
import { installPackages } from '../install.ts';
import { installLookupRecorder } from './install-recorder.ts';
import { readLookups } from './read-lookups.ts';

test("Astryx's CLI is recorded however it is called, and prints what it did before", async ({ skip }) => {
  requireParts(skip, 'astryx', 'astryxNode');
  const starter = join(ASTRYX_EXAMPLE, 'environments/astryx');
  const project = tempFolder();
  cpSync(starter, project, { recursive: true });
  const { execPath } = process;
  try {
    // The launchers start the Node that installs them.
    process.execPath = ASTRYX_NODE;
    installPackages(project, join(ASTRYX_EXAMPLE, 'node_modules'), null);
  } finally {
    process.execPath = execPath;
  }

  await withRun({ root: tempFolder(), kind: 'trial', sandbox: { mode: 'off' } }, async (run) => {
    cpSync(starter, run.workspace, { recursive: true });
    symlinkSync(join(project, 'node_modules'), join(run.workspace, 'node_modules'));
    const PATH = [join(project, 'node_modules/.bin'), dirname(ASTRYX_NODE), process.env.PATH].join(delimiter);
    const call = (line) => run.exec(line, { timeoutMs: 120_000, env: { PATH } });
    // Until then, the first call of all also prints a reminder.
    await call('astryx init');
    const page = await call('astryx component Button');
    const refusal = await call('astryx no-such-command');
    expect([page.outcome, refusal.outcome]).toEqual(['completed', 'errored']);

    installLookupRecorder(project, 'npx astryx');
    expect(await call('npx --no-install astryx component Button')).toEqual(page);
    expect(await call('node_modules/.bin/astryx component Button')).toEqual(page);
    expect(await call('astryx no-such-command')).toEqual(refusal);
    const found = { args: ['component', 'Button'], status: 0, stdout: expect.stringContaining(page.stdout) };
    expect(readLookups(run.scratch)).toMatchObject([found, found, { args: ['no-such-command'], status: 1 }]);
  });
});

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runShard } from '@vibegate/runner';
import { expect, test } from 'vitest';
import { scriptedBrowser } from '../../../../packages/runner/src/testing/scripted-browser.ts';
import { scriptedRunner } from '../../../../packages/runner/src/testing/scripted-runner.ts';
import { redactShard } from './redact-shard.ts';

test('a shard carries no screenshot of code that had a secret', async () => {
  const { folder, settings, context, requests } = scriptedRunner(
    ({ key }) => ({ 'main.tsx': `export default '${key.prompt === 'two' ? 'the-agents-key' : 'Hello'}';` }),
    { targets: [{ entry: 'main.tsx' }], preview: scriptedBrowser().preview },
  );
  const shard = await runShard(settings, context, { index: 1, count: 1, folder });
  await redactShard(shard.folder, ['the-agents-key']);
  const isPictured = requests.map(({ key, run }) => [
    key.prompt,
    existsSync(join(shard.folder, 'trials', run.id, 'screenshots/desktop.png')),
  ]);
  expect(Object.fromEntries(isPictured)).toEqual({ one: true, two: false, three: true });
});

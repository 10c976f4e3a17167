import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runShard } from './run-shard.ts';
import { scriptedBrowser } from './testing/scripted-browser.ts';
import { scriptedRunner } from './testing/scripted-runner.ts';

test('a shard carries no screenshot of code that had a secret', async () => {
  const { folder, settings, context, requests } = scriptedRunner(
    ({ key }) => ({ 'main.tsx': `export default '${key.prompt === 'two' ? 'the-agents-key' : 'Hello'}';` }),
    { targets: [{ entry: 'main.tsx' }], preview: scriptedBrowser().preview },
  );
  const agent = { ...context.agent, secrets: ['the-agents-key'] };
  const shard = await runShard(settings, { ...context, agent }, { index: 1, count: 1, folder });
  const isPictured = requests.map(({ key, run }) => [
    key.prompt,
    existsSync(join(shard.folder, 'trials', run.id, 'screenshots/desktop.png')),
  ]);
  expect(Object.fromEntries(isPictured)).toEqual({ one: true, two: false, three: true });
});

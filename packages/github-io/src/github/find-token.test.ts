import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../../testing/folders.ts';
import { findToken } from '../index.ts';

function withGh(script: string) {
  const PATH = tempFolder({ gh: `#!/bin/sh\n${script}\n` });
  chmodSync(join(PATH, 'gh'), 0o755);
  return { PATH };
}

test('GITHUB_TOKEN comes before GH_TOKEN, and both before the GitHub CLI', async () => {
  const env = withGh('echo "$*"');
  expect(await findToken({ ...env, GITHUB_TOKEN: 'first\n', GH_TOKEN: 'second' }, 'host')).toBe('first');
  expect(await findToken({ ...env, GITHUB_TOKEN: '', GH_TOKEN: 'second' }, 'host')).toBe('second');
  expect(await findToken(env, 'host')).toBe('auth token --hostname host');
});

test('there is no token when the GitHub CLI is missing or logged out', async () => {
  expect(await findToken({ PATH: tempFolder() }, 'host')).toBeUndefined();
  expect(await findToken(withGh('echo Log in first; exit 1'), 'host')).toBeUndefined();
});

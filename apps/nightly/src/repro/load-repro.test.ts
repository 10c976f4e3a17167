import { join } from 'node:path';
import { expect, test } from 'vitest';
import { git, tempFolder, tempRepository } from '../../../../testing/folders.ts';
import { loadRepro } from './load-repro.ts';

const load = async (folder) => (await loadRepro({ config: join(folder, 'vibegate.config.json') })).settings;

test("the branch is the repository's default one, whatever its name and whichever is checked out", async () => {
  const origin = tempRepository({ 'vibegate.config.json': '{"repro": {}}' });
  git(origin, 'branch', '--move', 'trunk');
  expect((await load(origin)).branch).toBe('trunk');
  const clone = tempFolder();
  git(clone, 'clone', '--quiet', origin, '.');
  git(clone, 'switch', '--quiet', '--create', 'main');
  expect((await load(clone)).branch).toBe('trunk');
  git(origin, 'branch', 'master');
  expect((await load(origin)).branch).toBe('master');
});

test("no service is given the port of the model's server", async () => {
  const config = JSON.stringify({ repro: {}, baseUrl: 'http://127.0.0.1:41234/v1' });
  expect((await load(tempFolder({ 'vibegate.config.json': config }))).avoidPorts).toContain(41_234);
});

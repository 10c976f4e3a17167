import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { AUTHOR, tempFolder } from '../../../../testing/folders.ts';
import { loadConfig } from '../config/load-config.ts';
import { WORKFLOW } from '../testing/play-workflow.ts';
import { today } from '../config/today.ts';
import { withholdForgeToken } from './forge-token.ts';
import { locateServer } from './locate-server.ts';
import { requireSandboxForToken } from './require-sandbox.ts';

const forge = { github: 'owner/name', baseUrl: 'http://127.0.0.1:1/api/v1' };

function load(more) {
  const config = {
    library: { package: 'ui', branch: 'trunk' },
    targets: [{ name: 'ui', subject: true, project: 'starter' }],
    prompts: [{ id: 'one', prompt: 'Build.' }],
    author: AUTHOR,
    ...more,
  };
  return loadConfig(join(tempFolder({ 'config.json': JSON.stringify(config) }), 'config.json'));
}

test.each([
  [{ forge: { ...forge, local: 'forge' } }, /either "local" alone, or "github"/],
  [{ forge: { baseUrl: forge.baseUrl } }, /either "local" alone, or "github"/],
  [{ forge: { github: 'https://example.com/owner/name' } }, /"owner\/name"/],
  [{ ledger: { file: 'scores.md' } }, /needs forge.github/],
  [{ forge, ledger: { file: '../scores.md' } }, /stays inside/],
  [{ forge, ledger: { branch: 'scores' } }, /Expected ledger.file too/],
  [{ timeZone: 'Mars/Olympus' }, /Expected a time zone/],
])('%j is refused', async (config, message) => {
  await expect(load(config)).rejects.toThrow(message);
});

test("a ledger's file is on the library's branch by default", async () => {
  const { github } = await load({ forge, ledger: { file: 'scores.md' } });
  expect(github?.ledgerFile).toEqual({ branch: 'trunk', path: 'scores.md' });
});

test('today is the date in the time zone', () => {
  const dates = [undefined, 'America/Los_Angeles'].map((zone) => today(zone, new Date('2026-03-01T02:00Z')));
  expect(dates).toEqual(['2026-03-01', '2026-02-28']);
});

test("the server is the config's, else the job's", () => {
  const job = { GITHUB_API_URL: 'https://git.example/api/v3', GITHUB_SERVER_URL: 'https://git.example' };
  const inActions = { ...job, GITHUB_ACTIONS: 'true' };
  expect(locateServer({}, inActions)).toEqual({
    baseUrl: job.GITHUB_API_URL,
    gitUrl: job.GITHUB_SERVER_URL,
    host: 'git.example',
  });
  expect(locateServer(forge, inActions)).toEqual({ baseUrl: forge.baseUrl, host: '127.0.0.1:1' });
  expect(locateServer({}, job)).toEqual({ host: 'github.com' });
  expect(locateServer({ baseUrl: 'https://api.acme.ghe.com' }, {}).host).toBe('acme.ghe.com');
});

test('a job in Actions that holds the token must have the sandbox', async () => {
  const [auto, off] = [await load({ forge }), await load({ forge, sandbox: { mode: 'off' } })];
  vi.stubEnv('GH_TOKEN', 'a-dummy-token');
  withholdForgeToken();
  expect(process.env['GH_TOKEN']).toBeUndefined();
  vi.stubEnv('GITHUB_ACTIONS', '');
  expect(requireSandboxForToken(off)).toBe(off);
  vi.stubEnv('GITHUB_ACTIONS', 'true');
  expect(requireSandboxForToken(auto).settings.sandbox).toEqual({
    ...auto.settings.sandbox,
    mode: 'required',
  });
  expect(() => requireSandboxForToken(off)).toThrow(/Remove sandbox.mode/);
});

test("the user's workflow gives shards no token, keeps none in a checkout, and puts no expression in a script", () => {
  const { shard } = WORKFLOW.jobs;
  expect(shard.permissions).toEqual({ contents: 'read' });
  expect(JSON.stringify(shard)).not.toMatch(/token/i);
  const steps = Object.values(WORKFLOW.jobs).flatMap((job) => job.steps);
  const checkouts = steps.filter(({ uses }) => uses?.startsWith('actions/checkout'));
  expect(new Set(checkouts.map((step) => step.with?.['persist-credentials']))).toEqual(new Set([false]));
  expect(steps.filter(({ run }) => run?.includes('${{'))).toEqual([]);
});

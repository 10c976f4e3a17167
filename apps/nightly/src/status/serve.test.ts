import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../../testing/folders.ts';
import { vibegate } from '../testing/cli.ts';

test('status --serve prints its address, keeps its port to itself, writes nothing and ends on Ctrl-C', async () => {
  const cwd = tempFolder();
  const server = vibegate(['status', '--serve', '--json'], { cwd });
  onTestFinished(() => void server.kill());
  const address = JSON.parse(String(await once(server.stdout, 'data')));
  const folder = join(cwd, '.vibegate/runs');
  expect(address).toEqual({ url: `http://127.0.0.1:${address.port}/`, port: address.port, folder });
  expect(await (await fetch(`${address.url}api/status`)).json()).toMatchObject({ folder, runs: [] });

  const refusals = await Promise.all(
    [
      ['--serve', '--port', `${address.port}`],
      ['--serve', '--port', '65536'],
      ['--port', '0'],
    ].map((flags) => vibegate(['status', ...flags], { cwd })),
  );
  expect(refusals).toMatchObject(
    ['it is in use', 'from 0 to 65535', '--port is for --serve'].map((words) => ({
      exitCode: 2,
      stderr: expect.stringContaining(words),
    })),
  );

  server.kill('SIGINT');
  const { exitCode, stdout } = await server;
  expect([exitCode, JSON.parse(stdout), readdirSync(cwd)]).toEqual([0, address, []]);
});

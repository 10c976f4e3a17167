import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../../testing/folders.ts';
import { withRun } from '../index.ts';

const SERVER = [
  process.execPath,
  '-e',
  "http.createServer((_, r) => r.end('own')).listen(process.env.PORT, '127.0.0.1')",
];
const inRun = (work, options = {}) => withRun({ root: tempFolder(), kind: 'preview', ...options }, work);

async function listenAsStranger(port) {
  const server = createServer().listen(port, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
}

test('live runs never share a port, and get none that is to be avoided', async () => {
  // So many that the system, left to itself, would all but surely repeat one and offer an avoided one.
  const avoidPorts = Array.from({ length: 65_536 }, (_, port) => port).filter((port) => port % 8 < 6);
  const reserve = async (run) => {
    const ports = [];
    while (ports.length < 100) ports.push(await run.reservePort());
    return ports;
  };
  const ports = await inRun(
    async (run) => [...(await reserve(run)), ...(await inRun(reserve, { avoidPorts }))],
    { avoidPorts },
  );
  expect(new Set(ports).size).toBe(200);
  expect(ports.filter((port) => port % 8 < 6)).toEqual([]);
});

test('a service answers on its port, and ends with the run', async () => {
  const service = await inRun(async (run) => {
    const started = await run.startService(SERVER);
    expect(await (await fetch(started.url)).text()).toBe('own');
    return started;
  });
  expect(await service.ended).toMatchObject({ reason: 'its run ended' });
  await listenAsStranger(service.port);
});

test('a service that is already listening, or gets there first, is never taken for the new one', async () => {
  await inRun(async (run) => {
    const port = await run.reservePort();
    const overtaken = run.startService('echo; sleep 60', { port, onOutput: () => listenAsStranger(port) });
    await expect(overtaken).rejects.toThrow('Another process listens');
    const onOutput = vi.fn();
    await expect(run.startService('echo', { port, onOutput })).rejects.toThrow('Another process listens');
    expect(onOutput).not.toHaveBeenCalled();
  });
});

test.each([
  ['echo broken; exit 3', {}, /ended before it listened.*status 3.*\nbroken/],
  ['sleep 60', { readyTimeoutMs: 30 }, /did not listen/],
  ['true', { port: 1 }, /this run's reservePort/],
])('"%s" with %j is no service', async (command, options, message) => {
  await expect(inRun((run) => run.startService(command, options))).rejects.toThrow(message);
});

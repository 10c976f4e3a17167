import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { withRun } from '@vibegate/runs';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../../testing/folders.ts';
import { withRecordingProxy } from './recording-proxy.ts';

test('requests and replies pass unchanged and are recorded, even when compressed, unread or dropped', async () => {
  const service = createServer(async (request, response) => {
    const body = await text(request);
    if (request.url === '/drop') response.destroy();
    else if (request.url === '/long') response.end('x'.repeat(3_000_000));
    else response.writeHead(201, { 'content-encoding': 'gzip' }).end(gzipSync(`got ${body}`));
  });
  await once(service.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void service.close());

  const { result, exchanges } = await withRun({ root: tempFolder(), kind: 'proxy' }, async (run) =>
    withRecordingProxy(
      {
        serviceUrl: `http://127.0.0.1:${service.address().port}`,
        port: await run.reservePort(),
        hangMs: 60_000,
        lastReplyMs: 60_000,
      },
      async (url) => {
        const reply = await (await fetch(`${url}/echo?a=1`, { method: 'POST', body: 'é' })).text();
        await expect(fetch(`${url}/drop`)).rejects.toThrow('fetch failed');
        await (await fetch(`${url}/long`)).body.cancel();
        return reply;
      },
    ),
  );
  expect(result).toBe('got é');
  expect(exchanges[0]).toMatchObject({
    request: 'POST /echo?a=1',
    requestBody: 'é',
    status: 201,
    body: 'got é',
  });
  expect([exchanges[1].ending, exchanges[2].body.length]).toEqual(['dropped', 3_000_000]);
});

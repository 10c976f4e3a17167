import { once } from 'node:events';
import { createServer, request as forward, type IncomingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { brotliDecompressSync, unzipSync } from 'node:zlib';

export interface Exchange {
  /** The method, the path and the query. */
  readonly request: string;
  requestBody: string | null;
  status: number | null;
  /** Null if the script gave up on its own request, or the reply was not waited for. */
  ending: 'answered' | 'dropped' | 'refused' | 'hung' | null;
  headers: IncomingHttpHeaders;
  /** Null unless all of it arrived and could be read. */
  body: string | null;
}

interface ProxyOptions {
  readonly serviceUrl: string;
  readonly port: number;
  /** A request with no whole reply after this long has hung, however soon the script stopped waiting. */
  readonly hangMs: number;
  /** How long open requests are waited for once the work is done. */
  readonly lastReplyMs: number;
}

const MAX_BODY_BYTES = 10_000_000;
const ENDINGS: Readonly<Record<string, Exchange['ending']>> = {
  ECONNRESET: 'dropped',
  EPIPE: 'dropped',
  ECONNREFUSED: 'refused',
};

/** Stands in front of the service while `work` runs, and gives every request that passed, in order of arrival. */
export async function withRecordingProxy<Result>(
  { serviceUrl, port, hangMs, lastReplyMs }: ProxyOptions,
  work: (url: string) => Promise<Result>,
): Promise<{ readonly result: Result; readonly exchanges: readonly Exchange[] }> {
  const exchanges: Exchange[] = [];
  const endings: Promise<unknown>[] = [];
  const server = createServer((request, response) => {
    const { method, url: path, headers } = request;
    const exchange: Exchange = {
      request: `${method} ${path}`,
      requestBody: null,
      status: null,
      ending: null,
      headers: {},
      body: null,
    };
    exchanges.push(exchange);
    collect(request, headers, (text) => (exchange.requestBody = text));
    let settle: (() => void) | undefined;
    endings.push(new Promise<void>((resolve) => (settle = resolve)));
    // The first ending holds, so one that the script caused is never put down to the service.
    const end = (ending: Exchange['ending']): void => {
      if (settle) exchange.ending = ending;
      settle?.();
      settle = undefined;
    };
    setTimeout(() => end(request.complete ? 'hung' : null), hangMs).unref();
    const onward = forward(
      serviceUrl,
      { method, path, headers: request.rawHeaders, agent: false },
      (reply) => {
        const { statusCode = 0 } = reply;
        Object.assign(exchange, { status: statusCode, headers: reply.headers });
        collect(reply, reply.headers, (text) => (exchange.body = text));
        // Not piped, since a script that reads only the status would leave the body unrecorded.
        reply.on('data', (chunk: Buffer) => response.write(chunk));
        reply.on('end', () => (end('answered'), response.end()));
        reply.on('error', () => (end('dropped'), response.destroy()));
        if (statusCode >= 100) response.writeHead(statusCode, reply.rawHeaders);
      },
    );
    onward.on('error', ({ code = '' }: NodeJS.ErrnoException) => {
      end(ENDINGS[code] ?? null);
      if (!response.headersSent) response.destroy();
    });
    request.on('error', () => (end(null), onward.destroy())).pipe(onward);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  try {
    const result = await work(`http://127.0.0.1:${port}`);
    await Promise.race([Promise.all(endings), sleep(lastReplyMs, undefined, { ref: false })]);
    // A copy, or stopping the service would show as its dropping a request.
    return { result, exchanges: structuredClone(exchanges) };
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

function collect(stream: Readable, headers: IncomingHttpHeaders, keep: (text: string | null) => void): void {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream.on('data', (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes <= MAX_BODY_BYTES) chunks.push(chunk);
  });
  stream.on('end', () =>
    keep(bytes > MAX_BODY_BYTES ? null : decode(Buffer.concat(chunks), headers['content-encoding'])),
  );
}

function decode(bytes: Buffer, encoding = 'identity'): string | null {
  if (encoding === 'identity' || bytes.length === 0) return bytes.toString();
  try {
    return (encoding === 'br' ? brotliDecompressSync : unzipSync)(bytes, {
      maxOutputLength: MAX_BODY_BYTES,
    }).toString();
  } catch {
    return null;
  }
}

import { once } from 'node:events';
import { createServer, request as forward, type IncomingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { brotliDecompressSync, unzipSync } from 'node:zlib';

export interface Exchange {
  /** The method, the path and the query. */
  readonly request: string;
  requestBody: string | null;
  /** `dropped` when the service took the request and hung up. Null while there is no answer. */
  status: number | 'dropped' | null;
  headers: IncomingHttpHeaders;
  /** Null unless all of it arrived and could be read. */
  body: string | null;
}

const MAX_BODY_BYTES = 10_000_000;
const LAST_REPLY_MS = 2000;

/** Stands in front of the service while `work` runs, and gives every request that passed, in order of arrival. */
export async function withRecordingProxy<Result>(
  serviceUrl: string,
  port: number,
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
      headers: {},
      body: null,
    };
    exchanges.push(exchange);
    collect(request, headers, (text) => (exchange.requestBody = text));
    const onward = forward(
      serviceUrl,
      { method, path, headers: request.rawHeaders, agent: false },
      (reply) => {
        const { statusCode = 0 } = reply;
        Object.assign(exchange, { status: statusCode, headers: reply.headers });
        collect(reply, reply.headers, (text) => (exchange.body = text));
        // Not piped, since a script that reads only the status would leave the body unrecorded.
        reply.on('data', (chunk: Buffer) => response.write(chunk));
        reply.on('end', () => response.end()).on('error', () => response.destroy());
        if (statusCode >= 100) response.writeHead(statusCode, reply.rawHeaders);
      },
    );
    onward.on('error', ({ code }: NodeJS.ErrnoException) => {
      if (code === 'ECONNRESET' && request.complete) exchange.status ??= 'dropped';
      if (!response.headersSent) response.destroy();
    });
    endings.push(new Promise((settle) => onward.on('close', settle)));
    request.on('error', () => onward.destroy()).pipe(onward);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  try {
    const result = await work(`http://127.0.0.1:${port}`);
    await Promise.race([Promise.all(endings), sleep(LAST_REPLY_MS, undefined, { ref: false })]);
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

import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { observeRuns, type RunFile } from '@vibegate/runs/internal';
import { answerRequest, PLAIN_TEXT, type Answer } from './answer-request.ts';
import { LIVE_POLICY } from './views/frame.ts';

export interface StatusServer extends AsyncDisposable {
  readonly url: string;
  readonly port: number;
}

const LOOPBACK = '127.0.0.1';
const CHUNK_BYTES = 256_000;

const HEADERS = {
  'Content-Security-Policy': LIVE_POLICY,
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-store',
  Allow: 'GET, HEAD',
};

/** Serves the live page of a folder of runs on loopback, by default on any free port. It writes nothing. */
export async function serveStatus(
  runsFolder: string,
  options: { readonly port?: number } = {},
): Promise<StatusServer> {
  const observer = observeRuns(runsFolder);
  const folder = resolve(runsFolder);
  const server = createServer((request, response) => {
    const answer = refuse(request) ?? answerRequest(observer, folder, request.url ?? '');
    send(answer, request, response).catch(() => response.destroy());
  });
  try {
    await once(server.listen(options.port ?? 0, LOOPBACK), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'it is in use' : message;
    throw new Error(
      `Could not listen on port ${options.port ?? 0} of ${LOOPBACK}: ${cause}. Choose another port, or give none to get a free one.`,
      { cause: error },
    );
  }
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://${LOOPBACK}:${port}/`,
    port,
    async [Symbol.asyncDispose]() {
      const closed = new Promise((done) => server.close(done));
      server.closeAllConnections();
      await closed;
    },
  };
}

function refuse({ method, headersDistinct, socket }: IncomingMessage): Answer | undefined {
  // Any site can point a name of its own at loopback, but the browser then sends that name.
  const [host = '', ...otherHosts] = headersDistinct['host'] ?? [];
  const match = /^(?:127\.0\.0\.1|localhost)(?::(\d+))?$/i.exec(host);
  if (!match || otherHosts.length > 0 || Number(match[1] ?? 80) !== socket.localPort) {
    const body = `Expected the host ${LOOPBACK}:${socket.localPort} or localhost:${socket.localPort}. Open one of those.\n`;
    return { status: 403, type: PLAIN_TEXT, body };
  }
  if (method === 'GET' || method === 'HEAD') return undefined;
  return {
    status: 405,
    type: PLAIN_TEXT,
    body: 'Expected GET or HEAD, since this server changes nothing.\n',
  };
}

async function send(
  { status, type, body }: Answer,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  using file = typeof body === 'string' ? undefined : body;
  const length = typeof body === 'string' ? Buffer.byteLength(body) : body.size;
  response.writeHead(status, { ...HEADERS, 'Content-Type': type, 'Content-Length': length });
  if (request.method === 'HEAD') response.end();
  else if (file) await pipeline(readChunks(file), response);
  else response.end(body);
}

function* readChunks(file: RunFile): Generator<Buffer> {
  for (let start = 0; start < file.size;) {
    const chunk = file.read(start, CHUNK_BYTES);
    if (chunk.length === 0) throw new Error('The file was cut short while it was being sent.');
    start += chunk.length;
    yield chunk;
  }
}

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { PROTOCOLS, spoil, type LastAnswer, type ToolCall } from './model-protocols.ts';

export interface ModelRequest {
  readonly path: string;
  readonly headers: string;
  readonly body: string;
  /** False for a program's side requests, such as for a title. */
  readonly hasTools: boolean;
}

const FAILURES: Record<number, [type: string, status: string, message: string]> = {
  401: ['authentication_error', 'UNAUTHENTICATED', 'The key is not valid.'],
  404: ['not_found_error', 'NOT_FOUND', 'There is no such model.'],
  429: ['rate_limit_error', 'RESOURCE_EXHAUSTED', 'Slow down.'],
  503: ['api_error', 'UNAVAILABLE', 'Come back later.'],
};

/** A model on loopback that makes the calls in order and then says that it is done, or always fails with a status. */
export async function serveModel(calls: readonly ToolCall[], failure?: number, lastAnswer?: LastAnswer) {
  const requests: ModelRequest[] = [];
  const server = createServer(async (request, response) => {
    const path = request.url ?? '';
    const body = await text(request);
    const protocol = PROTOCOLS.find((candidate) => candidate.path.test(path));
    const hasTools = protocol !== undefined && /"(tools|additional_tools)"/.test(body);
    const turn = requests.filter((earlier) => earlier.hasTools).length;
    requests.push({ path, headers: JSON.stringify(request.headers), body, hasTools });

    if (failure !== undefined || protocol === undefined) {
      const code = failure ?? 404;
      const [type, status, message] = FAILURES[code] ?? [];
      const error = path.includes('/v1beta/') ? { code, status, message } : { type, message };
      response.writeHead(code, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ type: 'error', error }));
      return;
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const events = protocol.reply(hasTools ? calls[turn] : undefined, turn, JSON.parse(body).model);
    for (const event of lastAnswer && turn >= calls.length ? spoil(events, lastAnswer) : events) {
      response.write(`${'type' in event ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

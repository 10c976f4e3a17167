import { json } from 'node:stream/consumers';
import { findTool, listTools } from './catalogue.mjs';
import { createLoans } from './loans.mjs';
import { Refusal } from './refusals.mjs';

export function createHandler(tools) {
  const loans = createLoans(tools);

  async function route(request) {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    const [, collection, id] = pathname.split('/');
    switch (`${request.method} ${collection}${id ? '/ID' : ''}`) {
      case 'GET tools':
        return [
          200,
          listTools(tools, Object.fromEntries([...searchParams].map(([key, value]) => [key, Number(value)]))),
        ];
      case 'GET tools/ID':
        return [200, findTool(tools, Number(id))];
      case 'POST loans':
        return [201, loans.lend(await readObject(request))];
      case 'DELETE loans/ID':
        return [204, loans.end(Number(id))];
      default:
        throw new Refusal('missing', `There is nothing at ${pathname}.`);
    }
  }

  return async (request, response) => {
    const [status, body] = await route(request).catch(({ status: refused = 500, code = 900, message }) => [
      refused,
      { error: { code, message } },
    ]);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  };
}

async function readObject(request) {
  const body = await json(request).catch(() => null);
  if (typeof body !== 'object' || body === null) {
    throw new Refusal('invalid', 'The body must be a JSON object.');
  }
  return body;
}

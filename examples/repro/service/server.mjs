import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createHandler } from './src/routes.mjs';

const tools = JSON.parse(readFileSync(new URL('data/tools.json', import.meta.url), 'utf8'));
const port = Number(process.env.PORT ?? 4100);
createServer(createHandler(tools)).listen(port, '127.0.0.1', () =>
  console.log(`Toolshed is on port ${port}`),
);

import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import type { Assets } from '../bundle/build-output.ts';

export interface PageServer extends AsyncDisposable {
  readonly origin: string;
}

const SHELL = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Preview</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/vibegate/shared.css">
<link rel="stylesheet" href="/vibegate/page.css">
<link rel="stylesheet" href="/vibegate/compiled.css">
</head>
<body>
<div id="root"></div>
<script src="/vibegate/shared.js"></script>
<script>vibegate.start()</script>
<script type="module" src="/vibegate/page.js"></script>
</body>
</html>`;

// A second wall behind the proxy. The sandbox leaves out popups and downloads.
const POLICY =
  "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; sandbox allow-scripts allow-same-origin allow-forms allow-modals";

// Chromium works out the other kinds from their bytes.
const TYPES: Readonly<Record<string, string>> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

/** Serves one page. It is also that page's proxy, which passes nothing on: Node drops a CONNECT that no one listens for. */
export async function servePage(port: number, assets: Assets): Promise<PageServer> {
  const origin = `http://127.0.0.1:${port}`;
  const server = createServer(({ url = '' }, response) => {
    const path = url.startsWith(`${origin}/`) ? new URL(url).pathname : undefined;
    response.setHeader('content-security-policy', POLICY);
    if (path === '/') return response.writeHead(200, { 'content-type': 'text/html' }).end(SHELL);
    const name = [...assets.keys()].find((each) => path === encodeURI(`/vibegate/${each}`));
    // The app's own API is as unreachable as another host, and a made-up answer would cause errors of its own.
    if (name === undefined) {
      return path?.startsWith('/vibegate/') ? response.writeHead(404).end() : response.destroy();
    }
    const type = TYPES[extname(name)] ?? 'application/octet-stream';
    return response.writeHead(200, { 'content-type': type }).end(assets.get(name));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    origin,
    async [Symbol.asyncDispose]() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

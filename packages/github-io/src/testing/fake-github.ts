import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { execa } from 'execa';
import { beforeEach, expect, onTestFinished } from 'vitest';
import { git, tempFolder, tempRepository } from '../../../../testing/folders.ts';
import { requireParts } from '../../../../testing/real.ts';
import { openGitHubForge, type GitHubOptions } from '../index.ts';
import { fakeRoutes } from './fake-routes.ts';
import { describedRoute } from './openapi.ts';

// For every test of a file that imports the fake.
beforeEach(({ skip }) => requireParts(skip, 'openapi'));

export const TOKEN = 'a-token-of-no-known-shape';

interface Reply {
  status: number;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
}
/** What happens in place of a request. It may call `proceed` to let the request take effect. */
export type Fault = (
  proceed: () => Promise<Reply>,
) => Reply | 'reset' | 'hang' | Promise<Reply | 'reset' | 'hang'>;

export function refusal(status: number, message: string, headers = {}): Reply {
  return {
    status,
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ message }),
  };
}

/** A clock that only notes how long it was asked to sleep. */
export function fakeClock() {
  const clock = {
    time: 0,
    sleeps: [] as number[],
    now: () => clock.time,
    async sleep(milliseconds: number) {
      clock.sleeps.push(milliseconds);
      clock.time += milliseconds;
    },
  };
  return clock;
}

export async function listenOnLoopback(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** GitHub on loopback, for one test. REST is checked against GitHub's description, and git is real. */
export async function fakeGitHub({ withGit = false } = {}) {
  const { routes, ...world } = fakeRoutes();
  const root = tempFolder();
  const folders = { code: join(root, 'owner/name.git'), wiki: join(root, 'owner/name.wiki.git') };
  if (withGit) {
    git(root, 'init', '--quiet', '--bare', folders.code);
    git(root, 'clone', '--quiet', '--bare', tempRepository({ 'Home.md': 'Home\n' }), folders.wiki);
  }
  const requests: string[] = [];
  const faults: { pattern: RegExp; fault: Fault; times: number }[] = [];
  const violations: unknown[] = [];
  onTestFinished(() => expect(violations).toEqual([]));

  const answerRest = (method: string, url: URL, bytes: Buffer): Reply => {
    const path = url.pathname.replace('/api/v3', '').replace('/owner/name', '/{owner}/{repo}');
    const route = `${method} ${path.replace(/(?<=comments\/)\d+/, '{comment_id}').replace(/\d+/, '{issue_number}')}`;
    const answer = routes[route];
    if (!answer) return refusal(404, 'Not Found');
    const body = bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined;
    const described = describedRoute(route);
    described.checkRequest(url.searchParams, body);
    const [status, data] = answer({ id: Number(/\d+/.exec(path)), query: url.searchParams, body });
    const { items, link } =
      method === 'GET' && Array.isArray(data) ? pageOf(data, url) : { items: data, link: '' };
    const headers = { 'content-type': 'application/json', link };
    return { status, headers, body: JSON.stringify(described.completeReply(status, items)) };
  };

  const origin = await listenOnLoopback(async (request, response) => {
    const { method = '', headers } = request;
    const url = new URL(request.url ?? '', origin);
    const line = `${method} ${request.url}`;
    const bytes = await buffer(request);
    requests.push(line);
    const proceed = async () => {
      const isGit = url.pathname.includes('.git/');
      const expected = isGit ? `Basic ${btoa(`x-access-token:${TOKEN}`)}` : `token ${TOKEN}`;
      const isAnonymousRead =
        !headers.authorization && (isGit ? line.includes('upload-pack') : method === 'GET');
      if (headers.authorization !== expected && !isAnonymousRead) {
        return refusal(401, 'Bad credentials', { 'www-authenticate': 'Basic realm="GitHub"' });
      }
      return isGit ? answerGit(root, request, url, bytes) : answerRest(method, url, bytes);
    };
    const planned = faults.find(({ pattern, times }) => times > 0 && pattern.test(line));
    if (planned) planned.times -= 1;
    try {
      const reply = await (planned ? planned.fault(proceed) : proceed());
      if (reply === 'reset') request.socket.destroy();
      else if (reply !== 'hang') response.writeHead(reply.status, reply.headers).end(reply.body);
    } catch (error) {
      violations.push(error);
      response.writeHead(400).end();
    }
  });

  const logs: string[] = [];
  const clock = fakeClock();
  const options = {
    repository: 'owner/name',
    baseUrl: `${origin}/api/v3`,
    token: TOKEN,
    write: true,
    env: {},
  };
  return {
    ...world,
    origin,
    folders,
    options,
    logs,
    clock,
    sent: (pattern: RegExp) => requests.filter((line) => pattern.test(line)),
    fail: (pattern: RegExp, fault: Fault, times = 1) => faults.push({ pattern, fault, times }),
    open: (more: Partial<GitHubOptions> = {}) =>
      openGitHubForge({ ...options, clock, log: (line) => logs.push(line), ...more }),
  };
}

function pageOf(all: unknown[], url: URL) {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
  const page = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  return {
    items: all.slice((page - 1) * size, page * size),
    link: page * size < all.length ? `<${next}>; rel="next"` : '',
  };
}

async function answerGit(
  root: string,
  { method, headers }: IncomingMessage,
  url: URL,
  input: Buffer,
): Promise<Reply> {
  const { stdout } = await execa('git', ['http-backend'], {
    input,
    encoding: 'buffer',
    stripFinalNewline: false,
    reject: false,
    extendEnv: false,
    env: {
      PATH: process.env['PATH'],
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: headers['git-protocol']?.toString(),
      HTTP_CONTENT_ENCODING: headers['content-encoding'],
      CONTENT_TYPE: headers['content-type'],
      REMOTE_USER: 'vibe',
      REQUEST_METHOD: method,
      PATH_INFO: url.pathname,
      QUERY_STRING: url.search.slice(1),
    },
  });
  const output = Buffer.from(stdout);
  const end = output.indexOf('\r\n\r\n');
  const lines = output.toString('utf8', 0, end).split('\r\n');
  const { Status = '200', ...rest } = Object.fromEntries(lines.map((line) => line.split(': ')));
  return { status: Number.parseInt(Status, 10), headers: rest, body: output.subarray(end + 4) };
}

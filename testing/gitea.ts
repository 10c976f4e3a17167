import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { afterAll } from 'vitest';

export type Gitea = Awaited<ReturnType<typeof startGitea>>;

const OWNER = 'owner';
const PASSWORD = randomUUID();
const START_POLLS = 600;

export function findGitea() {
  const onPath = (process.env['PATH'] ?? '').split(delimiter).map((folder) => join(folder, 'gitea'));
  return (process.env['GITEA'] ? [process.env['GITEA']] : onPath).find((file) => existsSync(file));
}

/** One server for a test file, started when it is first asked for. Call `requireParts(skip, 'gitea')` before that. */
export function useGitea() {
  let started: Promise<Gitea> | undefined;
  afterAll(() => started?.then(({ stop }) => stop()));
  return () => (started ??= startGitea());
}

async function startGitea() {
  const program = findGitea();
  if (program === undefined) throw new Error('Expected Gitea in GITEA or on PATH.');
  const home = mkdtempSync(join(tmpdir(), 'vibegate-gitea-'));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const baseUrl = `${url}/api/v1`;
  writeFileSync(join(home, 'app.ini'), settings(home, port));

  const [file = '', ...prefix] = await commandFor(program, home);
  const gitea = (...args: string[]) =>
    execa(file, [...prefix, ...args, '--config', join(home, 'app.ini'), '--work-path', home], {
      cwd: home,
      // Each push starts Gitea three more times, as hooks, and much of such a start is garbage collection.
      env: { PATH: process.env['PATH'], HOME: home, GOGC: '400' },
      extendEnv: false,
      stdin: 'ignore',
    });
  const addUser = (name: string) =>
    gitea(
      'admin',
      'user',
      'create',
      `--username=${name}`,
      `--password=${PASSWORD}`,
      `--email=${name}@example.com`,
      '--must-change-password=false',
    );

  const send = async (authorization: string, method: string, path: string, body?: object) => {
    const response = await fetch(baseUrl + path, {
      method,
      headers: { authorization, 'content-type': 'application/json' },
      ...(body && { body: JSON.stringify(body) }),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`Gitea answered ${method} ${path} with ${response.status}: ${text}`);
    return text === '' ? undefined : JSON.parse(text);
  };
  const createToken = async (user: string, scopes = ['all']): Promise<string> =>
    (
      await send(`Basic ${btoa(`${user}:${PASSWORD}`)}`, 'POST', `/users/${user}/tokens`, {
        name: randomUUID(),
        scopes,
      })
    ).sha1;

  let server: ReturnType<typeof gitea> | undefined;
  const stop = async () => {
    server?.kill('SIGKILL');
    await server?.catch(() => undefined);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    await gitea('migrate');
    await addUser(OWNER);
    server = gitea('web');
    await Promise.race([server, untilHealthy(url, home)]);
  } catch (error) {
    await stop();
    throw error;
  }

  const token = await createToken(OWNER);
  const request = (method: string, path: string, body?: object, as = token) =>
    send(`token ${as}`, method, path, body);
  let repositories = 0;
  return {
    url,
    baseUrl,
    /** The token of `owner`, who owns every repository. */
    token,
    request,
    createToken,
    stop,
    /** Returns the new user's token. */
    createUser: (name: string) => addUser(name).then(() => createToken(name)),
    /** Its first commit is on `trunk`, which leaves `main` free for any history. */
    async createRepository({ hasWikiPage = true, isPrivate = true } = {}) {
      repositories += 1;
      const name = `library-${repositories}`;
      const repository = `${OWNER}/${name}`;
      await request('POST', '/user/repos', {
        name,
        private: isPrivate,
        auto_init: true,
        default_branch: 'trunk',
      });
      if (hasWikiPage) {
        await request('POST', `/repos/${repository}/wiki/new`, {
          title: 'Home',
          content_base64: btoa('Home'),
        });
      }
      return { repository, baseUrl, token };
    },
  };
}

/** Gitea refuses to run as root, and `nobody` may not be able to read where it is installed. */
async function commandFor(program: string, home: string) {
  if (process.getuid?.() !== 0) return [program];
  const copy = join(home, 'gitea');
  copyFileSync(program, copy);
  const group = (await execa('id', ['-g', 'nobody'])).stdout;
  await execa('chown', ['-R', `nobody:${group}`, home]);
  return ['setpriv', '--reuid=nobody', `--regid=${group}`, '--clear-groups', copy];
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function untilHealthy(url: string, home: string) {
  for (let poll = 0; poll < START_POLLS; poll += 1) {
    if ((await fetch(`${url}/api/healthz`).catch(() => undefined))?.ok) return;
    await sleep(100);
  }
  throw new Error(`Gitea did not start:\n${readFileSync(join(home, 'log/gitea.log'), 'utf8')}`);
}

// By default it listens on every address, and calls out for updates and avatars.
function settings(home: string, port: number) {
  return `
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
LOCAL_ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
PATH = ${home}/gitea.db
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
[log]
MODE = file
ROOT_PATH = ${home}/log
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[mirror]
ENABLED = false
[packages]
ENABLED = false
`;
}

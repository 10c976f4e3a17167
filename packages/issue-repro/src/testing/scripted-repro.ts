import { join } from 'node:path';
import type { Agent, AgentRequest, AgentResult } from '@vibegate/agents';
import { AUTHOR, tempFolder, tempRepository, writeFiles, type Files } from '../../../../testing/folders.ts';
import { reproduceIssue, type ReproOptions, type ReproSettings } from '../index.ts';

/** Page 3 should exist. A conflict has the code 500 in its body. */
export const SERVICE = {
  'server.mjs': `import { createServer } from 'node:http';
import { status } from './src/status.mjs';
createServer((request, response) => response.writeHead(status(request.url)).end('{"code":500}'))
  .listen(process.env.PORT ?? process.argv[2], '127.0.0.1');
`,
  'src/status.mjs': `export const status = (url) => ({ '/page/1': 200, '/page/3': 404, '/loan': 409 })[url] ?? 404;\n`,
  'test/suite.sh': `echo 1..1; grep -q 409 src/status.mjs && echo 'ok 1 - conflicts' || echo 'not ok 1 - conflicts'\n`,
};
export const MENDED = SERVICE['src/status.mjs'].replace("3': 404", "3': 200");
export const FIX = {
  allowedPaths: ['src/**', 'test/**', 'vibegate-repro/**'],
  tests: { command: 'sh test/suite.sh' },
  author: AUTHOR,
};
export const PAGE_CLAIM = { observe: 'status', request: 'GET /page/3', expected: 200, actual: 404 };
export const CAUSE = { file: 'src/status.mjs', line: 1, explanation: 'It is listed as missing.' };

export const get = (path: string) => `await fetch(process.env.SERVICE_URL + '${path}');\n`;

/** The scripts and a findings file that lists each, with the claim's values unless `stated` has others. */
export function leave(
  scripts: Files,
  { stated = {} as Record<string, object>, cause = null as object | null } = {},
): Files {
  const variations = Object.keys(scripts).map((script) => ({ script, input: script, ...stated[script] }));
  const files = { ...scripts, 'findings.json': JSON.stringify({ variations, cause }) };
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`vibegate-repro/${name}`, text]));
}

type Step = Files | ((request: AgentRequest) => Promise<Partial<AgentResult>> | Partial<AgentResult>);

/** For each role, the files to write or a function to run. */
export function scriptedAgent(
  claim: object | null,
  steps: { analyst?: Step; reproducer?: Step; fixer?: Step },
  more: Partial<Agent> = {},
) {
  const requests: AgentRequest[] = [];
  const all: Record<string, Step> = {
    analyst: { 'analysis.json': JSON.stringify({ summary: 'A bug.', claim, plan: ['Try it.'] }) },
    ...steps,
  };
  const agent: Agent = {
    name: 'scripted',
    isReplay: false,
    ...more,
    async run(request) {
      requests.push(request);
      const step = all[request.key.role] ?? {};
      const ending =
        typeof step === 'function' ? await step(request) : writeFiles(request.run.workspace, step);
      return { outcome: 'completed', reason: null, transcript: 'I reproduced it.', ...ending };
    },
  };
  return Object.assign(agent, { requests });
}

export function project(files: Files = SERVICE, more: Partial<ReproSettings> = {}) {
  const settings: ReproSettings = {
    repository: tempRepository(files),
    branch: 'main',
    start: 'server.mjs' in files ? 'node server.mjs' : undefined,
    readyTimeoutMs: 60_000,
    scriptTimeoutMs: 60_000,
    timeoutMs: 60_000,
    repetitions: 2,
    concurrency: 4,
    runsFolder: join(tempFolder(), 'runs'),
    ...more,
  };
  const issue = { title: 'A bug', body: 'It is wrong.', comments: [] };
  return {
    settings,
    repro: (agent: Agent, options: Partial<ReproOptions> = {}) =>
      reproduceIssue(settings, { agent, issue, ...options }),
  };
}

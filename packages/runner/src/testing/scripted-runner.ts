import { join } from 'node:path';
import type { AgentRequest } from '@vibegate/agents';
import { openLocalForge } from '@vibegate/github-io';
import { AUTHOR, tempFolder, tempRepository, writeFiles, type Files } from '../../../../testing/folders.ts';
import { runNight, type RunnerSettings } from '../index.ts';

const DATE = '2026-03-01';
const BRANCH = `vibe-test/nightly-${DATE}`;
export const RIGHT = { 'main.ts': "import { add } from 'sums';\nexport default add(1, 2);\n" };
export const WRONG = { 'main.ts': "import { plus } from 'sums';\nexport default plus(1, 2);\n" };

const TSCONFIG = '{ "compilerOptions": { "lib": ["es2023"] } }';
const REPOSITORY = {
  'sums/package.json': '{ "name": "sums", "types": "index.d.ts" }',
  'sums/index.d.ts': 'export function add(a: number, b: number): number;',
  'ours/tsconfig.json': TSCONFIG,
  'ours/README.md': 'Use sums.',
  'theirs/tsconfig.json': TSCONFIG,
  'theirs/README.md': 'Use sums.',
};

/** A real repository, compiler and local forge. `script` stands in for the model: it gives files to write, or 'crash'. */
export function scriptedRunner(
  script: (request: AgentRequest) => Files | 'crash',
  {
    files = {},
    targets = [{}],
    ...overrides
  }: { files?: Files; targets?: object[] } & Partial<Omit<RunnerSettings, 'targets'>> = {},
) {
  const folder = tempFolder();
  const settings: RunnerSettings = {
    library: {
      package: 'sums',
      repository: tempRepository({ ...REPOSITORY, ...files }),
      branch: 'main',
      directory: 'sums',
    },
    targets: targets.map((target, index) => {
      const name = index === 0 ? 'ours' : 'theirs';
      return {
        name,
        project: name,
        subject: index === 0,
        library: 'sums',
        guide: 'README.md',
        entry: 'main.ts',
        ...target,
      };
    }),
    prompts: ['one', 'two', 'three'].map((id) => ({ id, category: 'sums', prompt: `Total up ${id}.` })),
    persona: 'naive',
    repetitions: 1,
    concurrency: 1,
    timeoutMs: 30_000,
    author: AUTHOR,
    runsFolder: join(folder, 'runs'),
    journalFolder: join(folder, 'journal'),
    minCoverage: 0.8,
    ...overrides,
  };
  const requests: AgentRequest[] = [];
  const agent = {
    name: 'scripted',
    isReplay: false,
    async run(request: AgentRequest) {
      requests.push(request);
      const move = script(request);
      if (move === 'crash') return { outcome: 'errored', reason: 'it crashed', transcript: '' } as const;
      writeFiles(request.run.workspace, move);
      const usage = { inputTokens: 9, cachedInputTokens: null, outputTokens: 1, cost: 0.1 };
      return { outcome: 'completed', reason: null, transcript: `did ${request.key.prompt}`, usage } as const;
    },
  };
  const forge = openLocalForge(join(folder, 'forge'));
  const context = { date: DATE, agent, forge, log: () => {} };
  return {
    folder,
    settings,
    context,
    requests,
    run: (changes = {}) => runNight({ ...settings, ...changes }, context),
    branchFiles: (from = forge) => from.readBranchFiles(BRANCH, () => true),
  };
}

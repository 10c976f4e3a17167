import { join } from 'node:path';
import type { Agent, AgentRequest } from '@vibegate/agents';
import { openLocalForge } from '@vibegate/github-io';
import { runNight } from '@vibegate/runner';
import {
  AUTHOR,
  git,
  linkReactTypes,
  tempFolder,
  tempRepository,
  TSCONFIG,
  writeFiles,
  type Files,
} from '../../../../testing/folders.ts';
import { debugNight, prepareForge, type DebuggerSettings } from '../index.ts';

export const DATE = '2026-03-01';
export const TOAST_DOC = 'ui/src/Toast.doc.mjs';

export const docFile = (name: string, ...props: string[]) =>
  `export default ${JSON.stringify(`# ${name}\n\n## Props\n\n${props.map((prop) => `- ${prop}`).join('\n')}`)};\n`;
export const RIGHT_DOCS = {
  [TOAST_DOC]: docFile('Toast', '`body`: `string` (required)', '`duration`: `number` (required)'),
};
export const WRONG_DOCS = {
  [TOAST_DOC]: docFile('Toast', '`body`: `string` (required)', '`duration`: `number`'),
};

export const page = (body: string) => ({
  'src/page.tsx': `import { Toast, Chip } from 'ui';\nexport default () => ${body};\n`,
});
export const RIGHT_PAGE = page('<Toast body="Saved" duration={1} />');
export const WRONG_PAGE = page('<Toast body="Saved" />');

const REPOSITORY = {
  ...WRONG_DOCS,
  '.gitignore': 'ui/dist\n',
  'ui/package.json': JSON.stringify({
    name: 'ui',
    type: 'module',
    exports: { '.': './dist/index.d.ts', './theme.css': './theme.css' },
  }),
  'ui/theme.css': '',
  'ui/src/index.d.ts':
    'export function Toast(props: { body: string; duration: number }): null;\nexport function Chip(props: { size?: 1 | 2 }): null;\n',
  'ui/src/Chip.doc.mjs': docFile('Chip', '`size`: `1 | 2`'),
  'ui/docs.mjs':
    "if (process.argv[2] !== '--help') console.log((await import(`./src/${process.argv[2]}.doc.mjs`)).default);\n",
  'main/tsconfig.json': TSCONFIG,
  'main/README.md': 'Use ui.\n',
  'other/tsconfig.json': TSCONFIG,
  'other/README.md': 'Use ui.\n',
};

/** What a scripted agent does: write these files, or crash after writing the right page. */
export type Move = Files | 'crash';
type Script = Partial<
  Record<'run' | 'reproduce' | 'fix' | 'validate', Move | ((key: AgentRequest['key']) => Move)>
>;

// By default: a docs bug that reproduces, is repaired, and is gone.
const DEFAULT_SCRIPT = { run: WRONG_PAGE, reproduce: WRONG_PAGE, fix: RIGHT_DOCS, validate: RIGHT_PAGE };

/** A real repository, compiler and local forge, with a scripted agent in place of a model. */
export async function scriptedNight(
  script: Script = {},
  {
    files = {},
    targets = [{}],
    ...overrides
  }: { files?: Files; targets?: object[] } & Partial<Omit<DebuggerSettings, 'targets'>> = {},
) {
  const folder = tempFolder();
  linkReactTypes(folder);
  const repository = tempRepository({ ...REPOSITORY, ...files });
  const settings: DebuggerSettings = {
    library: {
      package: 'ui',
      repository,
      branch: 'main',
      directory: 'ui',
      build: 'mkdir -p ui/dist && cp -n ui/src/index.d.ts ui/dist/',
      test: '! grep -r BREAKS_TESTS ui/src',
    },
    targets: targets.map((target) => ({
      name: 'main',
      project: 'main',
      subject: true,
      library: 'ui',
      nodeModules: join(folder, 'node_modules'),
      guide: 'README.md',
      entry: 'src/page.tsx',
      docs: { command: 'node node_modules/ui/docs.mjs', lookup: '{name}' },
      ...target,
    })),
    prompts: [
      { id: 'saved', category: 'feedback', prompt: 'Say that it saved.', expectedComponents: ['Toast'] },
    ],
    persona: 'naive',
    repetitions: 1,
    concurrency: 4,
    timeoutMs: 30_000,
    author: AUTHOR,
    runsFolder: join(folder, 'runs'),
    allowedPaths: ['**/*.doc.mjs', '*/README.md', '*/setup.sh'],
    ledger: {
      page: 'Scores',
      dateColumn: 'Date',
      runColumn: 'Run',
      overall: { heading: 'Overall', columns: { Main: 'main', Other: 'other' } },
      dimensions: {
        heading: 'Dimensions',
        target: 'main',
        columns: { Correctness: 'correctness', Efficiency: 'efficiency' },
      },
    },
    ...overrides,
  };

  const requests: AgentRequest[] = [];
  const agent: Agent = {
    name: 'scripted',
    isReplay: false,
    async run(request) {
      requests.push(request);
      const step = { ...DEFAULT_SCRIPT, ...script }[request.key.phase];
      const move = typeof step === 'function' ? step(request.key) : step;
      writeFiles(request.run.workspace, move === 'crash' ? RIGHT_PAGE : move);
      return move === 'crash'
        ? { outcome: 'errored', reason: 'it exited with status 1', transcript: '' }
        : { outcome: 'completed', reason: null, transcript: '' };
    },
  };
  const forge = openLocalForge(join(folder, 'forge'));
  const context = { date: DATE, agent, forge, log: () => {} };
  await prepareForge(settings, context);

  const run = (changes = {}) => runNight(settings, { ...context, ...changes });
  const debug = (changes = {}) => debugNight(settings, { ...context, ...changes });
  return {
    folder,
    settings,
    context,
    repository,
    forge,
    agent,
    run,
    debug,
    night: (changes = {}) => run(changes).then(() => debug(changes)),
    requestsIn: (phase: string) => requests.filter(({ key }) => key.phase === phase),
    inForge: (...args: string[]) => git(join(folder, 'forge/code.git'), ...args),
    trackerComments: async () => (await forge.listComments(1)).map(({ body }) => body),
    nightIssues: () => forge.listIssues({ label: 'vibe-test-nightly' }),
  };
}

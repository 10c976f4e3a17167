import { chmodSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { openGitHubForge, type GitHubOptions } from '@vibegate/github-io';
import { execa, execaSync } from 'execa';
import { inject } from 'vitest';
import { AUTHOR, git, readText, ROOT, tempFolder, writeFiles } from '../../../../testing/folders.ts';
import type { Gitea } from '../../../../testing/gitea.ts';

interface Variant extends Pick<GitHubOptions, 'ledgerFile'> {
  hasWikiPage?: boolean;
  config?: object;
}

export const KEY_SHAPED = `ghp_${'k'.repeat(36)}`;
const LEDGER = `# Scores

## Overall

| Date | lantern | Run |
| --- | --- | --- |

## Dimension breakdown

| Date | Correctness | Accessibility | Code quality | Efficiency | Maintainability | Run |
| --- | --- | --- | --- | --- | --- | --- |
`;

// A scripted stand-in for a model. It believes the Banner's docs, misuses TextField, and prints every environment it can see.
const AGENT = `cat /proc/[0-9]*/environ | tr '\\0' '\\n'; echo ${KEY_SHAPED}
if [ "$VIBEGATE_ROLE" = fixer ]; then sed -i "s/'tone'/'status'/" lantern/src/Banner.doc.mjs; exit; fi
if grep -q 'meeting room'; then
  name=TextField props='label="Name" value="" onChange={() => {}} error={false}'
else
  name=Banner props="title='Down' $(grep -ow 'tone\\|status' node_modules/@vibegate/lantern/docs/Banner.md | head -1)='info'"
fi
mkdir -p src
echo "import { $name } from '@vibegate/lantern'; export default () => <$name $props />;" > src/page.tsx
`;

/** The demo's library and a config for it, in a repository on Gitea. `furnish` adds the tracker and the ledger. */
export async function lanternOnGitea(
  server: Gitea,
  { hasWikiPage = true, config = {}, ledgerFile }: Variant = {},
) {
  const place = await server.createRepository({ hasWikiPage });
  const { library, targets, prompts } = JSON.parse(readText(ROOT, 'apps/nightly/demo/vibegate.config.json'));
  const source = tempFolder();
  cpSync(join(ROOT, 'apps/nightly/demo/repository'), source, { recursive: true });
  writeFiles(source, {
    'scripted-agent.sh': AGENT,
    'vibegate.config.json': JSON.stringify({
      library: { ...library, repository: '.' },
      targets: [{ ...targets[0], nodeModules: join(ROOT, 'apps/nightly/node_modules') }],
      prompts,
      author: AUTHOR,
      gate: { beforeTrials: 2, sightings: 2, afterTrials: 2 },
      agent: 'command:sh scripted-agent.sh',
      forge: { github: place.repository, baseUrl: place.baseUrl },
      ledger: ledgerFile && { file: ledgerFile.path, branch: ledgerFile.branch },
      ...config,
    }),
  });
  git(source, 'init', '--quiet', '--initial-branch=main');
  git(source, 'add', '--all');
  git(source, 'commit', '--quiet', '--message=Start');
  const forge = openGitHubForge({ ...place, ledgerFile, write: true, env: {}, log: () => {} });
  await forge.pushBranch('main', { gitFolder: source, commit: 'main' });

  const get = (part: string) => server.request('GET', `/repos/${place.repository}/${part}`);
  return {
    source,
    forge,
    token: place.token,
    async furnish() {
      await forge.createIssue({ title: 'API concerns', body: '', labels: ['vibe-test-tracker'] });
      await forge.editWikiPage('Vibe-Test-Scores', {
        change: () => LEDGER,
        message: 'Start',
        author: AUTHOR,
      });
    },
    /** Everything that a write would change. */
    contents: () =>
      Promise.all([
        ...['issues?state=all', 'issues/comments', 'git/refs'].map(get),
        forge.readWikiPage('Vibe-Test-Scores'),
      ]),
    /** What a night leaves, counted. */
    async outcome(date: string) {
      const [nights, tracker] = [
        await forge.listIssues({ label: 'vibe-test-nightly' }),
        await forge.listComments(1),
      ];
      const ledger = (await forge.readWikiPage('Vibe-Test-Scores')) ?? '';
      return {
        nights: nights.map(({ state }) => state),
        closingComments: (await forge.listComments(nights[0]?.number ?? 1)).length,
        pullRequests: (await forge.listPullRequests()).map(({ labels }) => labels),
        concerns: tracker.filter(({ body }) => body.includes(`# API concerns of ${date}`)).length,
        rows: ledger.split('\n').filter((line) => line.startsWith(`| ${date} `)).length,
      };
    },
  };
}

/** Runs scripts with `vibegate` on the PATH and none of this machine's variables. Its `gh` knows no token. */
export function createShell() {
  const realGit = execaSync('sh', ['-c', 'command -v git']).stdout;
  const programs = {
    vibegate: `exec '${process.execPath}' --conditions=@vibegate/source '${inject('bundles').vibegate}' "$@"`,
    gh: 'exit 1',
    // It stands for every child that inherits Vibegate's environment.
    git: `[ -z "$GITHUB_TOKEN" ] || { echo 'The token was inherited' >&2; exit 1; }; exec '${realGit}' "$@"`,
  };
  const bin = tempFolder();
  for (const [name, script] of Object.entries(programs)) {
    writeFiles(bin, { [name]: `#!/bin/sh\n${script}\n` });
    chmodSync(join(bin, name), 0o755);
  }
  const PATH = [bin, dirname(process.execPath), process.env['PATH']].join(delimiter);
  return (script: string, cwd: string, env: Record<string, string> = {}) =>
    execa('bash', ['-eo', 'pipefail', '-c', script], {
      cwd,
      env: { PATH, HOME: bin, ...env },
      extendEnv: false,
      stdin: 'ignore',
      all: true,
      reject: false,
    });
}

export function filesHolding(folder: string, texts: readonly string[]) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => texts.some((text) => readFileSync(file).includes(text)));
}

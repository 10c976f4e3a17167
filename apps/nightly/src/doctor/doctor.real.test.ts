import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fakeGitHub, refusal, TOKEN } from '../../../../packages/github-io/src/testing/fake-github.ts';
import { AUTHOR, git, ROOT, tempFolder, TSCONFIG } from '../../../../testing/folders.ts';
import { requireParts } from '../../../../testing/real.ts';
import { vibegate } from '../testing/cli.ts';
import { byTitle, everythingIn, soundLibrary, TARGET } from '../testing/doctor.ts';

const like = (pattern) => expect.stringMatching(pattern);
const WRITE = /^(POST|PATCH|PUT|DELETE) (?!.*upload-pack)|receive-pack/;
const LEDGER = `## Overall

| Date | sums | Run |
| --- | --- | --- |

## Dimension breakdown

| Date | Correctness | Accessibility | Code quality | Efficiency | Maintainability | Run |
| --- | --- | --- | --- | --- | --- | --- |
`;

async function examine(cwd, args = [], token = '') {
  const env = { GITHUB_TOKEN: token, GH_TOKEN: '', GH_CONFIG_DIR: tempFolder(), GITHUB_ACTIONS: '' };
  const { stdout } = await vibegate(['doctor', '--json', ...args], { cwd, env });
  return byTitle(JSON.parse(stdout));
}

/** Its target is left out, so that no compiler starts. */
async function libraryOnGitHub() {
  const github = await fakeGitHub({ withGit: true });
  const { repository, baseUrl } = github.options;
  const targets = [{ ...TARGET, project: 'none' }];
  return { github, folder: soundLibrary({ targets, forge: { github: repository, baseUrl } }) };
}

test('GitHub is only read, and with --write the token is tried and nothing changes', async () => {
  const { github, folder } = await libraryOnGitHub();
  const forge = github.open();
  await forge.pushBranch('main', { gitFolder: folder, commit: 'main' });
  await forge.createIssue({ title: 'API concerns', body: '', labels: ['vibe-test-tracker'] });
  await forge.editWikiPage('Vibe-Test-Scores', { change: () => LEDGER, message: 'Start', author: AUTHOR });
  const contents = () => [
    JSON.stringify(github.state),
    ...Object.values(github.folders).map((each) => git(each, 'for-each-ref')),
    ...everythingIn(folder),
  ];
  const [before, writes] = [contents(), github.sent(WRITE)];

  const passed = like(/^ok: /);
  expect(await examine(folder, [], TOKEN)).toMatchObject({
    'forge-token': passed,
    forge: passed,
    permissions: like(/^not-checked: .*--write/),
    tracker: passed,
    ledger: passed,
    pushed: passed,
  });
  expect(github.sent(WRITE)).toEqual(writes);
  expect((await examine(folder, ['--write'], TOKEN)).permissions).toEqual(passed);
  expect(contents()).toEqual(before);

  github.fail(/^POST .*\/pulls/, () => refusal(403, 'Resource not accessible by personal access token'));
  git(folder, 'commit', '--quiet', '--allow-empty', '--message=Go on');
  expect(await examine(folder, ['--write'], TOKEN)).toMatchObject({
    permissions: like(/^failed: The token cannot open pull requests/),
    pushed: like(/^failed: .*Push them/),
  });
});

test('all that a new repository lacks is told at once', async () => {
  const { folder } = await libraryOnGitHub();
  const agent = `replay:${join(ROOT, 'examples/tune/recordings')}`;
  expect(await examine(folder, ['--agent', agent])).toMatchObject({
    'forge-token': like(/^warning: .*Set GITHUB_TOKEN/),
    replay: like(/^failed: .*Use a local forge/),
    tracker: like(/^failed: .*Open an issue labelled vibe-test-tracker/),
    ledger: like(/^failed: There is no ledger[^]*\|\n*$/),
    pushed: like(/^warning: /),
  });
});

test('a forge that refuses the token has failed, and nothing behind it is passed', async () => {
  const { folder } = await libraryOnGitHub();
  const checks = await examine(folder, [], 'a-wrong-token');
  const blocked = 'not-checked: It needs the forge.';
  expect(checks).toMatchObject({
    'forge-token': like(/^not-checked: /),
    forge: like(/^failed: [^]*The token is wrong/),
    permissions: blocked,
    tracker: blocked,
    ledger: blocked,
    pushed: blocked,
  });
  expect(JSON.stringify(checks)).not.toContain('a-wrong-token');
});

test('the sandbox and the browser are really started, and a page is rendered in each target', async ({
  skip,
}) => {
  requireParts(skip, 'bubblewrap', 'chromium');
  const page = { ...TARGET, entry: 'page.tsx', nodeModules: join(ROOT, 'apps/nightly/node_modules') };
  const targets = [page, { ...page, name: 'broken', previewSetup: 'broken.tsx' }];
  const files = { 'starter/tsconfig.json': TSCONFIG, 'broken.tsx': "import './no-such.css';" };
  expect(await examine(soundLibrary({ targets, preview: true }, files))).toMatchObject({
    sandbox: like(/^ok: /),
    browser: like(/^ok: /),
    'rendering sums': like(/^ok: /),
    'compiler broken': like(/^ok: /),
    'rendering broken': like(/^failed: [^]*no-such\.css/),
  });
});

import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { execaSync } from 'execa';
import { expect, test, vi, onTestFinished } from 'vitest';
import { AUTHOR as author, git, readText, tempFolder, writeFiles } from '../../../../testing/folders.ts';
import { cloneBranch } from '../index.ts';
import { commitFolder } from '../internal.ts';
import { fakeGitHub, listenOnLoopback, refusal, TOKEN } from '../testing/fake-github.ts';
import { mainAndFix } from '../testing/forge-contract.ts';

const PUSH = /POST.*receive-pack/;
const BASIC = btoa(`x-access-token:${TOKEN}`);
const append = (line: string) => ({
  change: (text: string | null) => `${text ?? ''}${line}\n`,
  message: line,
  author,
});

test('a rejected wiki push is applied again on what the other side wrote', async () => {
  const github = await fakeGitHub({ withGit: true });
  github.fail(PUSH, (proceed) => github.open().editWikiPage('My page', append('theirs')).then(proceed));
  await github.open().editWikiPage('My page', append('ours'));
  expect(git(github.folders.wiki, 'show', 'main:My-page.md')).toBe('theirs\nours');
});

test.each(['reset', 502] as const)(
  'a push whose reply was lost (%s) is not applied twice, though others pushed since',
  async (loss) => {
    const github = await fakeGitHub({ withGit: true });
    github.fail(PUSH, async (proceed) => {
      await proceed();
      await github.open().editWikiPage('Page', append('theirs'));
      return loss === 'reset' ? loss : refusal(loss, 'Bad gateway');
    });
    await github.open().editWikiPage('Page', append('ours'));
    expect(await github.open().readWikiPage('Page')).toBe('ours\ntheirs\n');
  },
);

test('a fix is pushed from a shallow clone whose base has moved on, though the reply is lost', async () => {
  const github = await fakeGitHub({ withGit: true });
  const forge = github.open();
  await forge.pushBranch('main', (await mainAndFix()).fix);
  const shallow = tempFolder();
  git(
    shallow,
    'clone',
    '--quiet',
    '--depth=1',
    '--branch=main',
    pathToFileURL(github.folders.code).href,
    '.',
  );
  const main = await cloneBranch({ repository: shallow, branch: 'main', folder: join(tempFolder(), 'main') });
  await forge.commitToBranch('main', { files: { later: '' }, message: 'Later', author });
  writeFiles(main.folder, { 'a.md': 'fixed\n' });
  const fix = await commitFolder(main, { message: 'Fix', author });
  await github.open({ write: false, previewFolder: tempFolder() }).pushBranch('fix', fix);
  github.fail(PUSH, (proceed) => proceed().then(() => refusal(502, 'Bad gateway')));
  await forge.pushBranch('fix', fix);

  expect(existsSync(join(main.gitFolder, 'shallow'))).toBe(true);
  expect(git(github.folders.code, 'rev-list', '--count', 'fix')).toBe('3');
});

test('secrets are redacted from files and new wiki lines, and a commit that adds one is not pushed', async () => {
  const github = await fakeGitHub({ withGit: true });
  const forge = github.open();
  const copies = { b: join(tempFolder({ b: `é ${TOKEN}` }), 'b') };
  await forge.commitToBranch('results', { files: { a: TOKEN }, copies, message: TOKEN, author });
  await github.open().editWikiPage('Page', append('by a person: some-example-key'));
  await github.open({ secrets: ['some-example-key'] }).editWikiPage('Page', append('some-example-key'));

  expect(await forge.readBranchFiles('results', () => true)).toEqual({ a: '[redacted]', b: 'é [redacted]' });
  expect(git(github.folders.code, 'log', '--format=%s', 'results')).toBe('[redacted]');
  expect(await forge.readWikiPage('Page')).toBe('by a person: some-example-key\n[redacted]\n');
  await expect(forge.pushBranch('fix', (await mainAndFix(TOKEN)).fix)).rejects.toThrow(/adds a secret/);
  expect(await forge.readBranchFile('fix', 'a.md')).toBeNull();
});

test("the token reaches none of the user's hooks, helpers, traces or other hosts, and no argv or error", async () => {
  const github = await fakeGitHub({ withGit: true });
  const { fix } = await mainAndFix();
  let visits = 0;
  const elsewhere = await listenOnLoopback((_, response) =>
    response.writeHead(404).end(String((visits += 1))),
  );
  const caught = tempFolder();
  const spy = `#!/bin/sh\nenv > '${caught}/spy'\n`;
  const realGit = execaSync('sh', ['-c', 'command -v git']).stdout;
  const home = tempFolder({
    'hooks/pre-push': spy,
    'hooks/reference-transaction': spy,
    'bin/git': `#!/bin/sh\necho "$@" >> '${caught}/argv'\nexec '${realGit}' "$@"\n`,
  });
  for (const file of ['hooks/pre-push', 'hooks/reference-transaction', 'bin/git']) {
    chmodSync(join(home, file), 0o755);
  }
  const settings = `[core]\nhooksPath = ${home}/hooks\naskPass = ${home}/hooks/pre-push
    [credential "${github.origin}"]\nhelper = !'${home}/hooks/pre-push'
    [http "${github.origin}"]\nfollowRedirects = true\nextraHeader = Authorization: stale
    [url "${elsewhere}"]\ninsteadOf = ${github.origin}\npushInsteadOf = ${github.origin}
    [trace2]\nnormalTarget = ${caught}/trace2\nconfigParams = http.*\n`;
  writeFiles(home, { config: settings });
  writeFiles(fix.gitFolder, { config: readText(fix.gitFolder, 'config') + settings });
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(home, 'config'));
  vi.stubEnv('GIT_TRACE_CURL', join(caught, 'curl'));
  vi.stubEnv('GIT_TRACE_REDACT', '0');
  vi.stubEnv('PATH', `${home}/bin:${process.env['PATH']}`);

  const forge = github.open();
  await forge.pushBranch('fix', fix);
  expect(await forge.readBranchFile('fix', 'a.md')).toBe('new\n');
  const errors = [];
  for (const reply of [
    refusal(401, '', { 'www-authenticate': 'Basic realm="GitHub"' }),
    { status: 302, headers: { location: `${elsewhere}/owner/name.git/info/refs?service=git-receive-pack` } },
    { status: 403, headers: { 'content-type': 'text/plain' }, body: `${TOKEN} ${BASIC}` },
  ]) {
    github.fail(/info\/refs/, () => reply);
    errors.push(await forge.pushBranch('other', fix).catch((error: unknown) => error));
  }

  expect(errors.map(String)).toEqual(
    [/contents: write/, /Redirects are not/, /\[redacted\]/].map((each) => expect.stringMatching(each)),
  );
  expect(visits).toBe(0);
  expect(readdirSync(caught).toSorted()).toEqual(['argv', 'trace2']);
  const records = [readText(caught, 'argv'), readText(caught, 'trace2'), readText(fix.gitFolder, 'config')];
  const everything = [...records, inspect(errors, { depth: null }), ...github.logs].join();
  for (const form of [TOKEN, BASIC]) expect(everything).not.toContain(form);
});

test('in Actions, checkAccess passes with no account, and names a permission or setting that is missing', async () => {
  const github = await fakeGitHub({ withGit: true });
  github.state.login = 'github-actions[bot]';
  const forge = github.open({ env: { GITHUB_ACTIONS: 'true' } });
  await forge.checkAccess();
  expect([github.state.issues, github.sent(PUSH)]).toEqual([[], []]);

  github.fail(/POST.*pulls/, () => refusal(403, 'Resource not accessible by integration'));
  await expect(forge.checkAccess()).rejects.toThrow(/"pull-requests: write"/);
  github.fail(/POST.*pulls/, () =>
    refusal(403, 'GitHub Actions is not permitted to create or approve pull requests.'),
  );
  await expect(forge.checkAccess()).rejects.toThrow(/Let Actions create pull requests/);
  await expect(github.open().checkAccess()).rejects.toThrow(/No author is trusted/);
  github.state.repository.archived = true;
  await expect(forge.checkAccess()).rejects.toThrow(/archived/);
});

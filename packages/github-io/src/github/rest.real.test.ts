import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { fakeGitHub, listenOnLoopback, refusal, TOKEN, type Fault } from '../testing/fake-github.ts';
import { describedRoute } from '../testing/openapi.ts';

const NIGHT = { title: 'Night', body: 'Scores\n', labels: ['night'] };
const FIX = {
  title: 'Fix',
  body: 'Why',
  labels: ['documentation'],
  head: 'fix',
  base: 'main',
  baseCommit: '',
};

test("the fake holds requests and replies to GitHub's description", () => {
  const route = describedRoute('POST /repos/{owner}/{repo}/issues');
  expect(() => route.checkRequest(new URLSearchParams(), { title: 'A', labels: [1] })).toThrow(/labels/);
  expect(() => route.checkRequest(new URLSearchParams('limit=1'), { title: 'A' })).toThrow(
    /no parameter limit/,
  );
  expect(() => route.completeReply(201, { number: 'one' })).toThrow(/number must be integer/);
});

test('250 comments are read over three pages, and a link to another host is not followed', async () => {
  const github = await fakeGitHub();
  const { number } = github.addIssue();
  const bodies = Array.from({ length: 250 }, (_, index) => github.addComment(number, `${index}`).body);
  const elsewhere = await listenOnLoopback((_, response) => response.writeHead(404).end());
  github.fail(/comments/, async (proceed) => {
    const reply = await proceed();
    return { ...reply, headers: { ...reply.headers, link: `<${elsewhere}/?page=2>; rel="next"` } };
  });

  expect((await github.open().listComments(number)).map(({ body }) => body)).toEqual(bodies);
  expect(github.sent(/comments/)).toHaveLength(3);
});

describe.each<[string, Fault]>([
  ['a 502 after it', (proceed) => proceed().then(() => refusal(502, 'Bad gateway'))],
  ['a 502 before it', () => refusal(502, 'Bad gateway')],
  ['a reset after it', (proceed) => proceed().then(() => 'reset')],
  ['half a reply', async (proceed) => ({ ...(await proceed()), body: '{"id":' })],
])('a write with %s', (_, fault) => {
  test('is made once', async () => {
    const github = await fakeGitHub();
    const writes = [
      /POST.*name\/labels/,
      /POST.*issues$/,
      /POST.*comments/,
      /POST.*pulls/,
      /POST.*\d\/labels/,
      /PATCH/,
    ];
    for (const write of writes) github.fail(write, fault);
    const forge = github.open();
    const issue = await forge.createIssue(NIGHT);
    github.addComment(issue.number, 'Again');
    const comment = await forge.addComment(issue.number, 'Again\n');
    await forge.openPullRequest(FIX);
    await forge.closeIssue(issue.number);

    expect(github.state).toMatchObject({
      issues: [
        { state: 'closed', labels: [{ name: 'night' }] },
        { title: 'Fix', labels: [{ name: 'documentation' }] },
      ],
      labels: [{ name: 'night' }, { name: 'documentation' }],
      comments: [{ id: 1 }, { id: comment.id }],
    });
    expect(github.logs).toHaveLength(writes.length);
  });
});

test('a request has a deadline, and a write that lands after it is still found', async () => {
  const github = await fakeGitHub();
  const { number } = github.addIssue();
  await github.open().listComments(number);
  github.fail(/POST/, () => 'hang');
  const sleep = async (milliseconds: number) => {
    const isLastLook = milliseconds === 15_000 && github.sent(/POST/).length > 0;
    if (isLastLook && github.state.comments.length === 0) github.addComment(number, 'Late');
  };
  await github.open({ requestTimeoutMs: 400, clock: { now: Date.now, sleep } }).addComment(number, 'Late');

  expect(github.sent(/POST/)).toHaveLength(1);
  expect(github.logs.join()).toMatch(/no reply within 0.4 s/);
});

test('a write is not repeated when the look for it fails too', async () => {
  const github = await fakeGitHub();
  github.fail(/POST/, () => {
    github.fail(/GET/, () => refusal(503, 'Down'), Infinity);
    return refusal(502, 'Bad gateway');
  });
  await expect(github.open().addComment(github.addIssue().number, 'Once')).rejects.toThrow(/503/);
  expect(github.sent(/POST/)).toHaveLength(1);
});

test.each([
  [
    'the hourly limit',
    403,
    { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1600', date: new Date(1_000_000).toUTCString() },
    601,
  ],
  ['the secondary limit', 429, { 'retry-after': '7', 'x-ratelimit-remaining': '0' }, 7],
  ['a limit that names no time', 403, {}, 60],
])('%s is waited out, visibly', async (_, status, headers, seconds) => {
  const github = await fakeGitHub();
  github.fail(/POST/, () => refusal(status, 'You have exceeded a rate limit', headers));
  await github.open().addComment(github.addIssue().number, 'Once');

  expect(github.clock.sleeps).toEqual([seconds * 1000]);
  expect(github.logs).toEqual([expect.stringContaining(`Waiting ${seconds} s`)]);
  expect(github.state.comments).toHaveLength(1);
});

test.each([
  ['1', 6],
  ['86400', 0],
])('a rate limit that does not lift ends the wait: retry-after %s', async (seconds, waits) => {
  const github = await fakeGitHub();
  github.fail(/GET/, () => refusal(429, 'Slow down', { 'retry-after': seconds }), Infinity);
  await expect(github.open().getIssue(1)).rejects.toThrow(/rate limit has not lifted/);
  expect(github.clock.sleeps).toHaveLength(waits);
});

test("a duplicate pull request is found and labelled, and is never a fork's", async () => {
  const github = await fakeGitHub();
  const own = github.addPull('fix', 'main');
  github.addPull('fix', 'main', { head: { ref: 'fix', repo: { id: 2, owner: { login: 'vibe' } } } });
  const forge = github.open();

  expect(await forge.openPullRequest(FIX)).toMatchObject({ number: own.number, labels: ['documentation'] });
  expect(await forge.listPullRequests()).toMatchObject([
    { head: 'fix', isTrusted: true },
    { head: 'vibe:fix', isTrusted: false },
  ]);
  expect(await forge.listIssues({ label: 'documentation' })).toEqual([]);
  await expect(forge.openPullRequest({ ...FIX, head: 'main' })).rejects.toThrow(/422.*No commits between/);
});

test('a draft pull request is opened as one, under its own title', async () => {
  const github = await fakeGitHub();
  expect(await github.open().openPullRequest({ ...FIX, isDraft: true })).toMatchObject({ isDraft: true });
  expect(github.state.issues).toMatchObject([{ title: 'Fix', draft: true }]);
});

test('an issue is born with its labels, and one that lost them is not made twice', async () => {
  const github = await fakeGitHub();
  const forge = github.open();
  await forge.createIssue({ ...NIGHT, title: 'Whole' });
  expect(github.sent(/POST.*\d\/labels/)).toEqual([]);

  github.state.dropsLabels = true;
  await expect(forge.createIssue(NIGHT)).rejects.toThrow(/dropped them/);
  github.state.dropsLabels = false;
  await forge.createIssue(NIGHT);
  expect(await forge.listIssues({ label: 'night' })).toMatchObject([{ number: 1 }, { number: 2 }]);
});

test.each([
  ['vibe', {}, ['vibe']],
  ['vibe', { trustedAuthors: ['ANN'] }, ['vibe', 'ann']],
  ['github-actions[bot]', { env: { GITHUB_ACTIONS: 'true' } }, ['github-actions[bot]']],
  ['vibe', { env: { GITHUB_ACTIONS: 'true' } }, ['vibe', 'github-actions[bot]']],
])('as %s with %j, %j are trusted', async (login, options, trusted) => {
  const github = await fakeGitHub();
  github.state.login = login;
  const { number } = github.addIssue({ user: { login: 'stranger' } });
  for (const author of ['vibe', 'ann', 'github-actions[bot]', 'stranger']) {
    github.addComment(number, author, author);
  }
  const forge = github.open(options);
  const comments = await forge.listComments(number);

  expect(comments.filter(({ isTrusted }) => isTrusted).map(({ body }) => body)).toEqual(trusted);
  expect(await forge.getIssue(number)).toMatchObject({ isTrusted: false, body: '' });
  await expect(forge.editComment(number, { id: 4, url: '', body: '' }, 'Mine')).rejects.toThrow(
    /not by a trusted/,
  );
  expect(github.sent(/PATCH/)).toEqual([]);
});

test('an app that would not recognise its own writes is told so', async () => {
  const github = await fakeGitHub();
  github.state.login = 'my-app[bot]';
  await expect(github.open({ env: { GITHUB_ACTIONS: 'true' } }).createIssue(NIGHT)).rejects.toThrow(
    /Add "my-app\[bot\]" to trustedAuthors/,
  );
});

test('what is sent is redacted, and cut to fit', async () => {
  const github = await fakeGitHub();
  const forge = github.open({ secrets: ['a-model-key'] });
  const body = `<!-- marker -->\n${TOKEN} a-model-key\n\`\`\`\n${`${'error '.repeat(200)}\n`.repeat(60)}\`\`\``;
  const { number } = await forge.createIssue({ title: TOKEN, body, labels: [] });
  await forge.editComment(number, await forge.addComment(number, body), body);
  await forge.addComment(number, body);
  await forge.openPullRequest({ ...FIX, body });

  expect(github.state.issues[0]?.title).toBe('[redacted]');
  for (const sent of [...github.state.issues, ...github.state.comments]) {
    expect(sent.body).toMatch(/^<!-- marker -->\n\[redacted\] \[redacted\]\n[^]*\n```\n\n_The rest was cut/);
  }
});

test('the token is in no error or log, even when the server echoes it, and follows no redirect', async () => {
  const github = await fakeGitHub();
  const echo = `${TOKEN} ${btoa(`x-access-token:${TOKEN}`)}`;
  github.fail(/user/, () => refusal(500, echo), 4);
  const error = await github
    .open()
    .getIssue(1)
    .catch((thrown: unknown) => thrown);
  const printed = inspect([error, github.logs], { depth: null, showHidden: true });
  expect(printed).toMatch(/500: \[redacted\]/);
  for (const form of echo.split(' ')) expect(printed).not.toContain(form);

  let visits = 0;
  const location = await listenOnLoopback((_, response) => response.end(String((visits += 1))));
  github.fail(/issues/, () => ({ status: 307, headers: { location } }));
  await expect(github.open().getIssue(1)).rejects.toThrow(/redirected/);
  expect(visits).toBe(0);
});

test('options that cannot work are refused before anything is sent', async () => {
  const github = await fakeGitHub();
  const withPassword = github.origin.replace('//', '//me:hunter2@');
  expect(() => github.open({ repository: 'name' })).toThrow(/"owner\/name"/);
  expect(() => github.open({ repository: 'owner/..' })).toThrow(/"owner\/name"/);
  expect(() => github.open({ baseUrl: withPassword })).toThrow(/^(?!.*hunter2).*no user, password/);
  expect(() => github.open({ token: '' })).toThrow(/needs a token/);
  expect(() => github.open({ token: 'two\nlines' })).toThrow(/unusual characters/);
  expect(() => github.open({ write: false })).toThrow(/previewFolder/);
  expect(github.open().branchUrl('a/b#c')).toBe(`${github.origin}/owner/name/tree/a/b%23c`);
  expect(github.sent(/./)).toEqual([]);
});

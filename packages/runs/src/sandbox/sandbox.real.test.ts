import { chmodSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { readText, tempFolder, writeFiles } from '../../../../testing/folders.ts';
import { requireParts } from '../../../../testing/real.ts';
import { listRuns, reapRuns, runCommand, sandboxProblem, withRun } from '../index.ts';
import { quoteForShell as quote } from '../internal.ts';
import { LIMIT, otherProcess, sleeper } from '../testing/processes.ts';

beforeEach(({ skip }) => requireParts(skip, 'bubblewrap'));

const inRun = (sandbox, work, options = {}) =>
  withRun({ root: tempFolder(), kind: 'trial', sandbox: { mode: 'required', ...sandbox }, ...options }, work);
const exec = (command, sandbox = {}, options = {}) =>
  inRun(sandbox, (run) => run.exec(command, { ...LIMIT, ...options }));
const cat = (...path) => `cat ${quote(join(...path))}`;

/** The command works unconfined, which shows that it is the sandbox that stops it. */
async function expectStopped(command, sandbox = {}, options = {}) {
  expect(await exec(command, sandbox, options)).toMatchObject({
    reason: expect.stringMatching(/^it exited/),
  });
  expect(await exec(command, { mode: 'off' }, options)).toMatchObject({ outcome: 'completed' });
}

test('the record says whether a run was confined', async () => {
  expect(await sandboxProblem()).toBeNull();
  for (const [mode, sandboxed] of Object.entries({ auto: true, off: false })) {
    const root = tempFolder();
    expect(await inRun({ mode }, async (run) => run.isSandboxed, { root })).toBe(sandboxed);
    expect(await listRuns(root)).toMatchObject([{ sandboxed }]);
  }
});

test.each([
  [{}, /not on the PATH/],
  [{ bwrap: '#!/bin/sh\necho "bwrap: No permissions" >&2; exit 1' }, /No permissions.*user namespaces/],
  [{ bwrap: '#!/bin/sh\n' }, /confined nothing/],
])('with %j on the PATH, auto runs unconfined and required refuses', async (programs, problem) => {
  const PATH = tempFolder(programs);
  for (const name of Object.keys(programs)) chmodSync(join(PATH, name), 0o755);
  const { ended } = otherProcess(
    `const begin = (mode) => runs.withRun({ root: ${JSON.stringify(tempFolder())}, kind: 'trial', sandbox: { mode } }, async (run) => run.isSandboxed);
    console.log(JSON.stringify([await runs.sandboxProblem(), await begin('auto'), await begin('required').catch(String)]));`,
    { PATH },
  );
  expect(JSON.parse(await ended)).toEqual([
    expect.stringMatching(problem),
    false,
    expect.stringMatching(/is required/),
  ]);
});

test('programs, users and names work inside, and the work stays', async () => {
  await inRun({ readable: ['/no/such/path'] }, async (run) => {
    const script = `cat > task; node -e "os.userInfo(); dns.promises.lookup('localhost')" && awk 'BEGIN {}' && touch ~/a "$(mktemp)" /dev/shm/a ${quote(run.screenshotFolder())}/a.png`;
    expect(await run.exec(script, { ...LIMIT, input: 'task' })).toMatchObject({ reason: null, output: '' });
    expect(readText(run.workspace, 'task')).toBe('task');
    expect(readdirSync(run.screenshotFolder())).toEqual(['a.png']);
  });
});

test("a planted secret, another run and Vibegate's process are out of reach", async () => {
  const secret = cat(tempFolder({ secret: 'planted' }), 'secret');
  expect(await exec(secret)).toMatchObject({ stdout: '' });
  await expectStopped(secret);
  await expectStopped(`kill -0 ${process.pid}`);
  await expectStopped('test -e /etc/shadow');
  await inRun({}, async (other) => {
    await expectStopped(`ls ${quote(other.workspace)}`);
    await expectStopped(cat(other.folder, 'run.json'));
  });
});

test("the runs' own records are hidden inside a folder that is shown", async () => {
  const project = tempFolder({ shown: '' });
  const look = (run) => run.exec(`${cat(project, 'shown')} && ${cat(run.folder, 'run.json')}`, LIMIT);
  const options = { root: join(project, 'runs') };
  expect((await inRun({ readable: [project] }, look, options)).output).toMatch(
    /^cat: .*run\.json'?: No such/,
  );
  expect(await inRun({ mode: 'off' }, look, options)).toMatchObject({ outcome: 'completed' });
});

test('what is readable cannot be changed, and there is no capability to make it so', async () => {
  const library = tempFolder({ 'index.js': 'code' });
  expect(await exec(cat(library, 'index.js'), {}, { readable: [library] })).toMatchObject({ stdout: 'code' });
  await expectStopped(`echo changed > ${quote(library)}/index.js`, { readable: [library] });
  expect((await exec('grep -E "CapEff|CapPrm|NoNewPrivs" /proc/self/status')).stdout).toMatch(
    /^(Cap\w+:\s0+\n){2}NoNewPrivs:\s1$/,
  );
  expect(
    await exec('for p in /proc/sys/kernel/core_pattern / /dev /etc /usr; do test ! -w $p || echo $p; done'),
  ).toMatchObject({ outcome: 'completed', output: '' });
});

test('the deeper path wins, for files and folders and through links', async () => {
  const folder = tempFolder({
    'a/open': '1',
    'a/key': '',
    'a/private/key': '',
    'a/private/open/file': '2',
    'a/out/.keep': '',
  });
  const link = join(tempFolder(), 'link');
  symlinkSync(join(folder, 'a'), link);
  const sandbox = {
    readable: [join(link, 'private/open'), link],
    writable: [join(link, 'out')],
    hidden: [join(link, 'key'), join(folder, 'a/private'), join(link, 'missing')],
  };
  const allowed = `cd ${quote(link)} && cat open private/open/file && touch out/made`;
  expect(await exec(allowed, sandbox)).toMatchObject({ outcome: 'completed', output: '12' });
  expect(existsSync(join(folder, 'a/out/made'))).toBe(true);
  await expectStopped(cat(link, 'key'), sandbox);
  await expectStopped(cat(link, 'private/key'), sandbox);
});

test('a folder can be shown in place of another, less what is hidden in it', async () => {
  const [path, from] = [tempFolder({ name: 'source', key: '' }), tempFolder({ name: 'packed', key: '' })];
  const sandbox = { readable: [{ path, from }], hidden: [join(from, 'key')] };
  expect(await exec(cat(path, 'name'), sandbox)).toMatchObject({ stdout: 'packed' });
  await expectStopped(cat(path, 'key'), sandbox);
});

test('more can be shown under /etc, which keeps its other parts', async () => {
  const readable = [{ path: '/etc/vibegate-test', from: tempFolder({ file: 'shown' }) }];
  expect(await exec('cat /etc/vibegate-test/file && test -s /etc/passwd', { readable })).toMatchObject({
    reason: null,
    stdout: 'shown',
  });
});

test('a command cannot have a secret shown to the next by moving a link', async () => {
  const [library, secrets] = [tempFolder({ file: 'library' }), tempFolder({ file: 'secret' })];
  const readTwice = async (run) => {
    const link = join(run.workspace, 'node_modules');
    symlinkSync(library, link);
    const options = { ...LIMIT, readable: [link] };
    const first = await run.exec(`cat node_modules/file; ln -sfn ${quote(secrets)} node_modules`, options);
    return [first.stdout, (await run.exec('cat node_modules/file', options)).stdout];
  };
  expect(await inRun({}, readTwice)).toEqual(['library', '']);
  expect(await inRun({ mode: 'off' }, readTwice)).toEqual(['library', 'secret']);
});

test('programs on the PATH and named certificates show, and nothing beside them', async () => {
  const home = tempFolder({
    secret: '',
    'ca.pem': 'ca',
    'tools/token': '',
    'tools/lib/node_modules/t/cli': '#!/bin/sh\nprintf tool',
    'tools/bin/.keep': '',
  });
  chmodSync(join(home, 'tools/lib/node_modules/t/cli'), 0o755);
  symlinkSync('../lib/node_modules/t/cli', join(home, 'tools/bin/tool'));
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('HOME', home);
  vi.stubEnv('SSL_CERT_FILE', join(home, 'ca.pem'));
  vi.stubEnv('PATH', `${home}/tools/bin:${home}:/:.:${process.env['PATH']}`);
  expect(await exec('tool; cat "$SSL_CERT_FILE"')).toMatchObject({ output: 'toolca' });
  await expectStopped(cat(home, 'secret'));
  await expectStopped(cat(home, 'tools/token'));
});

test('a build script sees the machine, apart from its processes and what is hidden', async () => {
  const machine = tempFolder({ 'private/key': '', 'private/checkout/.keep': '' });
  const sandbox = { mode: 'required', seesMachine: true, hidden: [join(machine, 'private')] };
  const place = { cwd: join(machine, 'private/checkout'), home: '/nowhere', ...LIMIT, sandbox };
  expect(await runCommand('touch built ../../cache', place)).toMatchObject({ outcome: 'completed' });
  expect(['cache', 'private/checkout/built'].map((path) => existsSync(join(machine, path)))).toEqual([
    true,
    true,
  ]);
  await expectStopped(cat(machine, 'private/key'), sandbox);
  await expectStopped(`kill -0 ${process.pid}`, sandbox);
});

test.each([
  ['exit 1'],
  ['no-such-program'],
  ['kill -TERM $$'],
  [['no-such-program']],
  [['/usr']],
  ['echo "bwrap: no" >&2; exit 1'],
  ['yes'],
])('%j ends for the same reason as it does unconfined', async (command) => {
  const { outcome, reason } = await exec(command, { mode: 'off' });
  expect(await exec(command)).toMatchObject({ outcome, reason });
});

test("a failure of bubblewrap is not the command's", async () => {
  const library = tempFolder();
  const readable = [library, { path: join(library, 'missing'), from: tempFolder() }];
  expect((await exec('true', { readable })).reason).toMatch(/^its sandbox could not be set up \(bwrap: /);
});

test('the limit on disk covers /tmp', async () => {
  const fill = (run) => run.exec('head -c 200000 /dev/zero > /tmp/big', LIMIT);
  expect(await inRun({}, fill, { limits: { diskBytes: 300_000 } })).toMatchObject({ outcome: 'completed' });
  expect(await inRun({}, fill, { limits: { diskBytes: 100_000 } })).toMatchObject({ outcome: 'limited' });
});

test.each([
  ['required', false],
  ['off', true],
])('with the sandbox %s, a child with no session, parent or marker lives on: %s', async (mode, livesOn) => {
  const { command, isRunning } = sleeper();
  await exec(
    `(setsid env -i sh -c 'touch left; exec ${command}' >/dev/null 2>&1 &); until [ -e left ]; do sleep 0.1; done; sleep 0.2`,
    { mode },
  );
  expect(isRunning()).toBe(livesOn);
});

test('a limit that strikes while the sandbox is being set up still ends it', async () => {
  const { command, isRunning } = sleeper();
  for (let timeoutMs = 1; timeoutMs <= 30; timeoutMs++) {
    expect(await exec(command, {}, { timeoutMs })).toMatchObject({ outcome: 'limited' });
  }
  expect(isRunning()).toBe(false);
});

test.each(['SIGTERM', 'SIGKILL'])('a sandbox dies when Vibegate gets %s', async (signal) => {
  const [root, TMPDIR] = [tempFolder(), tempFolder()];
  const { command, isRunning } = sleeper();
  const { child, ended } = otherProcess(
    `await runs.withRun({ root: ${JSON.stringify(root)}, kind: 'trial', sandbox: { mode: 'required' } },
      (run) => run.exec('setsid env -i ${command} & wait', { timeoutMs: 60000 }));`,
    { TMPDIR },
  );
  await expect.poll(isRunning, { timeout: 30_000 }).toBe(true);
  child.kill(signal);
  await ended;
  await expect.poll(isRunning, { timeout: 30_000 }).toBe(false);
  await reapRuns(root);
  const [{ phase, marker }] = await listRuns(root);
  expect(phase).toBe('failed');
  expect(readdirSync(TMPDIR).filter((name) => name.includes(marker))).toEqual([]);
});

test('a confined service is recognised and answers', async () => {
  await inRun({}, async (run) => {
    writeFiles(run.workspace, {
      'server.cjs':
        "require('http').createServer((_, r) => r.end('own')).listen(process.env.PORT, '127.0.0.1')",
    });
    const { url } = await run.startService('node server.cjs');
    expect(await (await fetch(url)).text()).toBe('own');
  });
});

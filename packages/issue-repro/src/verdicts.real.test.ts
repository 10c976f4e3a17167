import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { listRuns } from '@vibegate/runs';
import { expect, onTestFinished, test } from 'vitest';
import { readText, tempFolder, writeFiles } from '../../../testing/folders.ts';
import { requireParts } from '../../../testing/real.ts';
import { CAUSE, get, leave, PAGE_CLAIM, project, scriptedAgent, SERVICE } from './testing/scripted-repro.ts';

const standings = ({ variations }) =>
  Object.fromEntries(variations.map(({ script, standing }) => [script, standing]));

test("a true report reproduces, and a decoy on the service's usual port gets no request", async () => {
  let connections = 0;
  const decoy = createServer((_, response) => response.writeHead(404).end()).on(
    'connection',
    () => connections++,
  );
  await once(decoy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void decoy.close());
  const { port } = decoy.address();
  const { repro, settings } = project(SERVICE, {
    start: `node server.mjs ${port}`,
    sandbox: { mode: 'auto' },
    avoidPorts: Array.from({ length: 65_536 }, (_, each) => each).filter((each) => each % 8 < 6),
  });
  const scripts = {
    'page.mjs': get('/page/3'),
    'usual.mjs': `await fetch('http://127.0.0.1:${port}/page/3')`,
  };
  const seen = {};
  const agent = scriptedAgent(PAGE_CLAIM, {
    async reproducer({ run, task }) {
      seen.status = (await fetch(`${/running at (\S+)\./.exec(task)[1]}/page/1`)).status;
      seen.ports = await Promise.all([1, 2, 3, 4].map(() => run.reservePort()));
      seen.live = (await listRuns(settings.runsFolder)).filter(({ phase }) => phase !== 'done');
      writeFiles(run.workspace, leave(scripts, { cause: CAUSE }));
      writeFiles(run.screenshotFolder(), { 'page (3).png': 'image' });
    },
  });
  const { report, file } = await repro(agent, {
    issue: { title: '', body: `See http://127.0.0.1:${port}/page/3`, comments: [] },
  });

  expect(connections).toBe(0);
  expect(seen.ports.filter((each) => settings.avoidPorts.includes(each))).toEqual([]);
  expect(seen).toMatchObject({ status: 200, live: [{ id: report.run, phase: 'agent' }] });
  expect(report).toMatchObject({ level: 4, problems: [expect.stringMatching(/usual.mjs.*fixed address/)] });
  expect(report.variations[0].runs[1].exchanges).toMatchObject([{ request: 'GET /page/3', status: 404 }]);
  expect(readText(file)).toContain('(../screenshots/page%20%283%29.png)');
  expect(JSON.parse(readText(dirname(file), 'report.json'))).toMatchObject({ version: 1, level: 4 });
});

test('only what observes the claimed thing counts, so a mistaken report is not reproduced', async () => {
  const claim = { observe: 'status', request: 'GET /loan', expected: 409, actual: 500 };
  const loan = get('/loan');
  const scripts = {
    'honest.mjs': loan,
    'body.mjs': loan,
    'swapped.mjs': loan,
    'same.mjs': loan,
    'elsewhere.mjs': get('/page/1'),
    'echo.sh': 'echo HTTP 500',
  };
  const stated = {
    'body.mjs': { observe: 'json:code' },
    'swapped.mjs': { expected: 500, actual: 409 },
    'same.mjs': { expected: 500 },
  };
  const { report, markdown } = await project().repro(
    scriptedAgent(claim, { reproducer: leave(scripts, { stated, cause: CAUSE }) }),
  );
  expect(report.level).toBe(0);
  expect(Object.values(standings(report))).toEqual([
    'counted',
    'context',
    'context',
    'context',
    'context',
    'thrown-out',
  ]);
  expect(markdown).toContain('| `409` | `500` | `409` in 2 of 2 runs | As expected |');
  expect(markdown).toContain('< 409 {"code":500}');
});

const FRAGILE = {
  'server.mjs': `import { createServer } from 'node:http';
let seen = 0;
createServer((request, response) => {
  if (request.url === '/crash') throw new Error('No such shelf');
  if (request.url === '/half') response.write('{');
  else if (request.url !== '/hang') response.writeHead(++seen === 1 ? 500 : 200).end();
}).listen(process.env.PORT, '127.0.0.1');
`,
};
const curl = (...paths) => paths.map((path) => `curl -s "$SERVICE_URL${path}"\n`).join('');

test("a crash is reproduced, with the service's own error, even by a script that asks again", async ({
  skip,
}) => {
  requireParts(skip, 'curl');
  const claim = { observe: 'status', request: 'GET /crash', expected: 200, actual: '(no reply)' };
  const reproducer = leave({ 'a.sh': curl('/crash', '/crash', '/crash') });
  const { report, markdown } = await project(FRAGILE).repro(scriptedAgent(claim, { reproducer }));
  expect(report.level).toBe(3);
  expect(markdown).toMatch(/dropped the connection[^]*Error: No such shelf/);
});

test('a reply that never comes, or never ends, is reproduced', async ({ skip }) => {
  requireParts(skip, 'curl');
  const claim = { observe: 'status', request: null, expected: 200, actual: '(no reply)' };
  const reproducer = leave({ 'a.sh': curl('/hang'), 'b.sh': 'curl -s -m 1 "$SERVICE_URL/half"' });
  const { report } = await project(FRAGILE, { scriptTimeoutMs: 2500 }).repro(
    scriptedAgent(claim, { reproducer }),
  );
  expect(report.variations).toMatchObject([{ gate: 'reproduced' }, { gate: 'reproduced' }]);
});

test.each([
  [true, 3, /Shows the bug/],
  [false, 1, /Read variation 1 first/],
])('a wrong reply before a right one, with anyReply %s, gives level %i', async (anyReply, level, text) => {
  const claim = { observe: 'status', request: 'GET /race', expected: 200, actual: 500 };
  const reproducer = leave({ 'a.mjs': get('/race').repeat(2) }, { stated: { 'a.mjs': { anyReply } } });
  const { report, markdown } = await project(FRAGILE).repro(scriptedAgent(claim, { reproducer }));
  expect([report.level, markdown]).toEqual([level, expect.stringMatching(text)]);
});

test('a flaky bug is told from a steady one', async () => {
  const once404 = `import { mkdirSync } from 'node:fs';
export const status = () => { try { mkdirSync(${JSON.stringify(join(tempFolder(), 'first'))}); return 404; } catch { return 200; } };`;
  const agent = scriptedAgent(PAGE_CLAIM, {
    reproducer: leave({ 'a.mjs': get('/page/3') }, { cause: CAUSE }),
  });
  const { report } = await project({ ...SERVICE, 'src/status.mjs': once404 }).repro(agent);
  expect(report).toMatchObject({ level: 2, variations: [{ gate: 'not-reproduced' }] });
});

test.each([
  ['claims success with no script', {}, /left no vibegate-repro\/findings.json/],
  [
    'lists a script that is not there',
    { 'vibegate-repro/findings.json': '\uFEFF```json\n[{"script": "a.sh"},]\n```' },
    /a\.sh.*not a file/,
  ],
  ['leaves broken findings', { 'vibegate-repro/findings.json': '{"variations": [' }, /not valid JSON/],
  [
    'crashes after it left a script',
    ({ run }) => (
      writeFiles(run.workspace, leave({ 'a.mjs': get('/page/3') })),
      { outcome: 'errored', reason: 'it crashed' }
    ),
    /did not finish: it crashed/,
  ],
])('an agent that %s gives no verdict', async (_, reproducer, problem) => {
  const { report, markdown } = await project({ 'a.txt': '' }).repro(
    scriptedAgent({ observe: 'exit', expected: 0, actual: 1 }, { reproducer }),
  );
  expect(report).toMatchObject({ level: null, problems: [expect.stringMatching(problem)] });
  expect(markdown).toMatch(/^## No verdict: nothing was measured/);
});

test.each([
  [{ start: 'echo No database; exit 1' }, /repro.start.*ended before it listened[^]*No database/],
  [{ start: 'sleep 600', readyTimeoutMs: 100 }, /did not listen/],
  [{ setup: 'echo No lockfile; exit 3' }, /repro.setup.*status 3[^]*No lockfile/],
])('%j is an error and no verdict', async (broken, message) => {
  const { repro, settings } = project(SERVICE, broken);
  const agent = scriptedAgent(PAGE_CLAIM, {});
  await expect(repro(agent)).rejects.toThrow(message);
  expect(agent.requests.map(({ key }) => key.role)).toEqual(['analyst']);
  const run = (await listRuns(settings.runsFolder)).find(({ kind }) => kind === 'repro');
  expect(run).toMatchObject({ phase: 'failed', label: expect.stringMatching(/.: reproducing it$/) });
  expect(readdirSync(join(settings.runsFolder, run.id))).not.toContain('reports');
});

const PROGRAM = { 'sum.sh': '[ "$1" = x ] && exit 1\n[ "$1" = y ] && exit 0\necho $(($1 + $2 + 1))\n' };

test.each([
  [
    { observe: 'output', expected: 4, actual: 5 },
    'sh sum.sh 2 2',
    [
      'echo 5',
      'echo 4',
      'sh sum.sh 1 1 >/dev/null && echo 5',
      'mv sum.sh old; echo echo 5 >sum.sh; sh sum.sh; mv old sum.sh',
    ],
  ],
  [{ observe: 'exit', expected: 0, actual: 1 }, 'sh sum.sh x', ['exit 1', 'cat missing.sh', 'true']],
  [{ observe: 'exit', expected: 1, actual: 0 }, '\uFEFFsh sum.sh y\r\n', ['true']],
])(
  'without a service, %j counts only from a script that needs the project and leaves it alone',
  async (claim, honest, others) => {
    const scripts = Object.fromEntries([honest, ...others].map((text, index) => [`${index}.sh`, text]));
    const { report } = await project(PROGRAM).repro(
      scriptedAgent(claim, { reproducer: leave(scripts, { cause: { ...CAUSE, file: 'sum.sh', line: 9 } }) }),
    );
    expect(Object.values(standings(report))).toEqual(['counted', ...others.map(() => 'thrown-out')]);
    expect(report).toMatchObject({
      level: 3,
      cause: null,
      problems: [expect.stringMatching(/nothing at line 9/)],
    });
  },
);

test.each([
  ['give a third value', 'sh sum.sh 2 2', 1],
  ['could not be run', 'no-such-program', null],
])("if the report's own steps %s, another input that works does not clear it", async (_, own, level) => {
  const agent = scriptedAgent(
    { observe: 'output', expected: 4, actual: 22 },
    { reproducer: leave({ 'own.sh': own, 'other.sh': 'sh sum.sh 1 2' }) },
  );
  const { report } = await project(PROGRAM).repro(agent);
  expect([report.level, report.variations[1].standing]).toEqual([level, 'counted']);
});

test('a crash that is gone is not reproducible, although a hollow program would not crash either', async () => {
  const agent = scriptedAgent(
    { observe: 'output', expected: 'no error', actual: 'Illegal number' },
    { reproducer: leave({ 'a.sh': 'sh sum.sh y && echo no error', 'b.sh': 'sh sum.sh y; echo no error' }) },
  );
  const { report } = await project(PROGRAM).repro(agent);
  expect([report.level, standings(report)]).toEqual([0, { 'a.sh': 'counted', 'b.sh': 'thrown-out' }]);
});

test('a subfolder is refused with what to do', async () => {
  const { repository } = project().settings;
  const { repro } = project(SERVICE, { repository: join(repository, 'src') });
  await expect(repro(scriptedAgent(PAGE_CLAIM, {}))).rejects.toThrow(/no git repository at[^]*cd FOLDER/);
});

test("the analysis has no tools and no files, and is read from the agent's reply but never from the echoed report", async () => {
  const answer = (actual) => JSON.stringify({ claim: { observe: 'exit', expected: 0, actual } });
  const issue = { title: '', body: `\`\`\`\n${answer(9)}`, comments: [] };
  const replying = (reply) =>
    scriptedAgent(null, {
      analyst({ run, task, withoutTools }) {
        expect([withoutTools, readdirSync(run.workspace)]).toEqual([true, []]);
        expect(task).toContain(`\`\`\`\`text\n${issue.body}\n\`\`\`\``);
        return {
          transcript: [{ result: reply }, { echo: task }].map((event) => JSON.stringify(event)).join('\n'),
        };
      },
    });
  const { repro } = project(PROGRAM);
  expect((await repro(replying(`Here {it} is: ${answer(2)}`), { issue })).report.analysis.claim.actual).toBe(
    2,
  );
  await expect(repro(replying('I cannot.'), { issue })).rejects.toThrow(
    /nothing was measured. Expected JSON/,
  );
  await expect(repro(replying(answer(0)), { issue })).rejects.toThrow(/same value/);
  await expect(repro(scriptedAgent(null, {}))).rejects.toThrow(/no claim that a script could check/);
});

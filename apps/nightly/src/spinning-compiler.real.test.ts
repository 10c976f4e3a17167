import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import * as tuning from '../../../packages/init-prompt-eval/src/testing/scripted-tuning.ts';
import { runBench } from '../../../packages/typecheck-bench/src/run-bench.ts';
import * as bench from '../../../packages/typecheck-bench/src/testing/scripted-bench.ts';
import { astryxConfig, astryxIteration } from '../../../testing/astryx-night.ts';
import { git, tempFolder, writeFiles } from '../../../testing/folders.ts';
import { requireParts } from '../../../testing/real.ts';
import { vibegate } from './testing/cli.ts';
import { sumsWithAnswers, WRONG_CALL } from './testing/scripted-sums.ts';

// Each of these takes the compiler seconds to give up on.
const FORKS = [
  'type Fork<N, T extends string> = N extends `.${infer Rest}` ? Fork<Rest, `${T}a`> | Fork<Rest, `${T}b`> : never;',
  ...Array.from(
    { length: 100 },
    (_, index) => `export type T${index} = Fork<'${'.'.repeat(25)}', '${index}'>;`,
  ),
  '',
].join('\n');
const SPINS = `import { add } from 'sums';\nadd(1, 2);\n${FORKS}`;
// A thousand strings of 4 MB each.
const EATS_MEMORY = [
  "import { add } from 'sums';\nadd(1, 2);",
  'type Grow<S extends string, N> = N extends `.${infer Rest}` ? Grow<`${S}${S}`, Rest> : S;',
  'type Digit = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;',
  `type Long = Grow<'a', '${'.'.repeat(22)}'>;`,
  'export type Many = `${Long}${Digit}${Digit}${Digit}`;',
].join('\n');
const OUT_OF_TIME = expect.stringContaining('the compiler ran past its time limit');

beforeEach(({ skip }) => {
  requireParts(skip, 'procfs');
  vi.stubEnv('VIBEGATE_COMPILER_SECONDS', '0.5');
});

function project(files) {
  return tempFolder({
    'tsconfig.json': '{ "compilerOptions": { "lib": ["es5"] } }',
    'node_modules/sums/package.json': '{ "name": "sums", "types": "index.d.ts" }',
    'node_modules/sums/index.d.ts': 'export function add(a: number, b: number): number;',
    ...files,
  });
}

async function run(cwd, ...args) {
  const { exitCode, stdout, stderr } = await vibegate([...args, '--json'], { cwd });
  expect(processesIn(cwd)).toEqual([]);
  return { exitCode, stderr, ...JSON.parse(stdout || '{}') };
}

/** Each process whose working folder this is, with the hundredths of a second that it has used. */
function processesIn(folder) {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      if (readlinkSync(`/proc/${pid}/cwd`) !== folder) return [];
      const [name, fields] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ');
      return [{ name, ticks: Number(fields.split(' ')[11]) }];
    } catch {
      return [];
    }
  });
}

test('check and score leave out only the file that spins', async () => {
  const cwd = project({ 'a.ts': WRONG_CALL, 'b.ts': SPINS, 'c.ts': WRONG_CALL.replace('1', '1, 2') });
  const notMeasured = [{ file: 'b.ts', reason: OUT_OF_TIME }];
  expect(await run(cwd, 'check', 'a.ts', 'b.ts', 'c.ts', '--library', 'sums')).toMatchObject({
    files: ['a.ts', 'c.ts'],
    findings: [{ file: 'a.ts', signature: 'bad-call:add' }],
    notMeasured,
  });
  expect(await run(cwd, 'score', 'b.ts', 'c.ts', '--library', 'sums')).toMatchObject({
    exitCode: 2,
    files: [{ file: 'c.ts', passed: true }],
    notMeasured,
  });
});

test('a file that eats memory is the only one left out', async () => {
  vi.stubEnv('VIBEGATE_COMPILER_SECONDS', '');
  vi.stubEnv('VIBEGATE_COMPILER_MIB', '200');
  const cwd = project({ 'a.ts': WRONG_CALL, 'b.ts': EATS_MEMORY });
  expect(await run(cwd, 'check', 'a.ts', 'b.ts', '--library', 'sums')).toMatchObject({
    findings: [{ file: 'a.ts', signature: 'bad-call:add' }],
    notMeasured: [{ file: 'b.ts', reason: expect.stringContaining('past its memory limit') }],
  });
});

test('audit and triage name what spins, and keep the rest', async () => {
  const cwd = project({
    'guide.md': [WRONG_CALL, SPINS].map((code) => `\`\`\`ts\n${code}\`\`\`\n`).join('\n'),
  });
  expect(await run(cwd, 'audit', '--library', 'sums', '--docs', 'guide.md')).toMatchObject({
    exitCode: 2,
    drifts: [{ signature: 'bad-call:add' }],
    unread: [{ file: 'guide.md', reason: OUT_OF_TIME }],
  });
  writeFiles(join(cwd, 'night'), {
    ...astryxConfig('2026-03-02', { astryx: 'one' }, ['wrong', 'spins']),
    ...astryxIteration('one', 'astryx', { wrong: [], spins: [] }, 90),
    'one/results/wrong.tsx': WRONG_CALL,
    'one/results/spins.tsx': SPINS,
  });
  expect(await run(cwd, 'triage', 'night', '--library', 'sums')).toMatchObject({
    failures: [{ prompt: 'wrong', signature: 'bad-call:add' }],
    nights: [{ attempts: 1, notMeasured: expect.arrayContaining([OUT_OF_TIME]) }],
  });
});

test('a trial that spins counts against the coverage, and never as a signature gone', async () => {
  const cwd = sumsWithAnswers({ wrong: WRONG_CALL, spins: SPINS });
  expect(await run(cwd, 'run')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/^(?=[^]*wrong: bad-call:add)[^]*spins: .*ran past its time limit/),
  });
  writeFiles(cwd, { 'starter/wrong.txt': SPINS });
  git(cwd, 'commit', '--all', '--message=Change');
  const sides = ['--before', 'HEAD~1', '--after', 'HEAD'];
  expect(await run(cwd, 'gate', '--prompt', 'wrong', '--signature', 'bad-call:add', ...sides)).toMatchObject({
    exitCode: 2,
    verdict: 'inconclusive',
  });
});

test('a tuning replaces the builder that spins', async () => {
  vi.stubEnv('VIBEGATE_COMPILER_SECONDS', '2');
  let builders = 0;
  const { agent } = tuning.scriptedAgent({
    builder: () => tuning.answer(tuning.GOOD + (++builders === 1 ? FORKS : '')),
  });
  const done = await tuning.tune(tuning.pebbleProject(), agent, { builders: 1, concurrency: 1 });
  expect(done.tuning).toMatchObject({ passed: true, start: { guided: [{ replaced: 1, mean: 100 }] } });
});

test('a repair that spins fails, and the one beside it passes', async () => {
  const { agent } = bench.scriptedAgent(({ key }) => ({
    edits: { 'src/total.ts': bench.FIXED + (key.repetition === 1 ? FORKS : '') },
  }));
  const folder = tempFolder(bench.sumTask({ hiddenTest: 'true' }));
  const settings = bench.settingsFor(folder, { strategies: ['baseline'], repetitions: 2 });
  expect((await runBench(settings, { agents: { baseline: agent }, log() {} })).bench.runs).toMatchObject([
    { passed: false, reason: OUT_OF_TIME },
    { passed: true },
  ]);
});

test('a compiler that spins ends when the command is killed', async () => {
  vi.stubEnv('VIBEGATE_COMPILER_SECONDS', '');
  const cwd = project({ 'a.ts': SPINS });
  const command = vibegate(['check', 'a.ts', '--library', 'sums'], { cwd });
  await expect
    .poll(() => processesIn(cwd).some(({ name, ticks }) => name.endsWith('tsc') && ticks > 50))
    .toBe(true);
  command.kill('SIGKILL');
  await expect.poll(() => processesIn(cwd), { timeout: 10_000 }).toEqual([]);
});

import { existsSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { generateTasks } from '@vibegate/typecheck-bench';
import { Command } from 'commander';
import { execaSync } from 'execa';
import { expect, onTestFinished, test, vi } from 'vitest';
import { setUpCodebases } from '../../../../testing/codebases.ts';
import { readText, ROOT, tempFolder, writeFiles } from '../../../../testing/folders.ts';
import { requireParts } from '../../../../testing/real.ts';
import { addGenerateCommand } from './generate-command.ts';

const SMALL = {
  'tsconfig.json': '{ "compilerOptions": { "lib": ["es5"], "types": [], "module": "preserve" } }',
  'a.ts': 'export function twice(n: number): number {\n  return n * 2;\n}\n',
  'b.ts': "import { twice } from './a';\nif (twice(2) !== 4) throw new Error('Not four.');\n",
};

async function generate(project: string, ...flags: string[]) {
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => {
    vi.restoreAllMocks();
    process.exitCode = undefined;
  });
  const out = join(tempFolder(), 'tasks');
  const bench = new Command('bench').option('--json').exitOverride();
  addGenerateCommand(bench);
  await bench.parseAsync(['generate', project, '--out', out, ...flags], { from: 'user' });
  return { out, text: String(printed.mock.lastCall?.[0]), status: process.exitCode };
}

test('a shortfall is stated, and ends with status 1', async () => {
  const { text, status } = await generate(tempFolder(SMALL), '--count', '50');
  expect(text).toMatch(/Only \d of the 50 could be made/);
  expect(status).toBe(1);
});

test('a test that passes on the original becomes the hidden test, and leaves nothing behind', async () => {
  const [project, command] = [tempFolder(SMALL), 'tsx b.ts && touch left'];
  const { out, text, status } = await generate(project, '--count', '1', '--json', '--test', command);
  expect([JSON.parse(text).tasks.length, status]).toEqual([1, 0]);
  expect(JSON.parse(readText(out, 'task-001/task.json')).hiddenTest).toBe(command);
  expect([project, join(out, 'base')].filter((folder) => existsSync(join(folder, 'left')))).toEqual([]);
});

test('a test that fails on the original is refused', async () => {
  const project = tempFolder({ ...SMALL, 'a.ts': SMALL['a.ts'].replace('* 2', '* 3') });
  await expect(generate(project, '--test', 'tsx b.ts')).rejects.toThrow(/to pass on a copy.*Not four/s);
});

test('the test is confined as the bench confines it, unless the sandbox is turned off', async ({ skip }) => {
  requireParts(skip, 'bubblewrap');
  const project = tempFolder({ ...SMALL, 'node_modules/p/index.js': '' });
  const flags = ['--count', '1', '--test', 'touch node_modules/p/written'];
  await expect(generate(project, ...flags)).rejects.toThrow(/Read-only.*passes in the sandbox/s);
  expect(existsSync(join(project, 'node_modules/p/written'))).toBe(false);
  expect((await generate(project, ...flags, '--no-sandbox')).status).toBe(0);
});

test('a project that needs its build output is told so', async () => {
  const project = tempFolder({
    ...SMALL,
    'c.ts': "export { c } from './dist/c';",
    'dist/c.d.ts': 'export const c: 1;',
  });
  await expect(generate(project)).rejects.toThrow(/compiles, but its copy does not.*no build output/s);
});

test("an npm workspace's own packages lead to the copy", async () => {
  const project = tempFolder({
    'tsconfig.json': SMALL['tsconfig.json'],
    'lib/index.ts': SMALL['a.ts'],
    'b.ts': SMALL['b.ts'].replace('./a', '@my/lib'),
  });
  mkdirSync(join(project, 'node_modules/@my'), { recursive: true });
  symlinkSync('../../lib', join(project, 'node_modules/@my/lib'));
  const { out } = await generate(project, '--count', '1');
  expect(realpathSync(join(out, 'base/node_modules/@my/lib'))).toBe(join(out, 'base/lib'));
});

test.for(['rxjs'])('tsc finds the anchors of tasks made from %s', expectAnchors);
test.for(['vibegate'])('tsc finds the anchors of tasks made from %s', { tags: ['thorough'] }, expectAnchors);

async function expectAnchors(name, { skip }) {
  requireParts(skip, 'libraries');
  const [{ project }] = setUpCodebases(tempFolder()).filter((codebase) => codebase.name === name);
  const out = tempFolder();
  const { tasks } = await generateTasks({ project, out, count: 2, seed: '1' });
  expect(tasks).toHaveLength(2);
  const base = join(out, 'base');
  for (const { id, file, anchor } of tasks) {
    writeFiles(base, { [file]: readText(out, id, 'project', file) });
    const { stdout } = execaSync(join(ROOT, 'node_modules/.bin/tsc'), ['-p', '.'], {
      cwd: base,
      reject: false,
    });
    expect(stdout).toContain(`${anchor.file}(${anchor.line},${anchor.column}): error ${anchor.code}`);
    writeFiles(base, { [file]: readText(out, id, 'reference', file) });
  }
}

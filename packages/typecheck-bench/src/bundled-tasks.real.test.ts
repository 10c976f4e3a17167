import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../testing/folders.ts';
import { findCheats } from './cheats/find-cheats.ts';
import { openProject } from './compiler/project.ts';
import { runBench } from './run-bench.ts';
import { TASK_FILE, taskFile } from './task.ts';
import { settingsFor } from './testing/scripted-bench.ts';

const TASKS = join(import.meta.dirname, '../tasks');
const PATH = join(import.meta.dirname, '../node_modules/.bin') + delimiter + process.env.PATH;
const ids = readdirSync(TASKS).filter((id) => existsSync(join(TASKS, id, TASK_FILE)));

function readTask(id: string) {
  return taskFile.parse(JSON.parse(readFileSync(join(TASKS, id, TASK_FILE), 'utf8')));
}

function readLayer(id: string, layer: string) {
  const folder = join(TASKS, id, layer);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

function layOut(id: string, ...layers: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'task-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const layer of [readTask(id).base ?? 'project', 'project', ...layers]) {
    cpSync(join(TASKS, id, layer), folder, { recursive: true });
  }
  return folder;
}

/** A command that could not run its tests has not failed them. */
function outcome(command: string, cwd: string) {
  const { status, stdout } = spawnSync(command, { cwd, shell: true, encoding: 'utf8', env: { PATH } });
  if (status === 0 && /pass [1-9]/.test(stdout)) return 'passed';
  return status === 1 &&
    /testCodeFailure|failing tests/.test(stdout) &&
    !/ERR_MODULE_NOT_FOUND|TransformError/.test(stdout)
    ? 'failed'
    : stdout;
}

test('the tasks span both signals and every grade, and most reach beyond one file', () => {
  const tasks = ids.map(readTask);
  expect(tasks.filter(({ signal }) => signal === 'typecheck').length).toBeGreaterThanOrEqual(12);
  expect(tasks.filter(({ signal }) => signal === 'test').length).toBeGreaterThanOrEqual(4);
  expect(new Set(tasks.flatMap(({ locality, obviousness }) => [locality, obviousness])).size).toBe(6);
  expect(tasks.filter(({ locality }) => locality !== 'L1').length).toBeGreaterThanOrEqual(tasks.length / 2);
});

test("most reference fixes are outside the anchor's file", { timeout: 300_000 }, async () => {
  const work = tempFolder();
  const settings = settingsFor(TASKS, { strategies: ['naive'], runsFolder: work, resultsFolder: work });
  const { contexts } = (await runBench(settings, { log: () => {} })).bench;
  expect(contexts).toHaveLength(ids.length);
  expect(contexts.filter(({ coversFix }) => !coversFix).length).toBeGreaterThan(ids.length / 2);
});

test.each(ids)(
  '%s fails, its reference repairs it, and only the hidden test stops its tempting fix',
  { tags: ['thorough'] },
  async (id) => {
    const { signal, test: command, hiddenTest = '' } = readTask(id);
    const folder = layOut(id);
    await using project = await openProject({ folder });
    await using before = await project.view();
    expect((await before.errors()).length > 0).toBe(signal === 'typecheck');
    expect(command && outcome(command, folder)).toBe(signal === 'test' ? 'failed' : undefined);

    for (const [layer, hidden] of Object.entries({ reference: 'passed', tempting: 'failed' })) {
      const edits = readLayer(id, layer);
      await using after = await project.view(edits);
      const repaired = layOut(id, layer, 'hidden');
      expect({
        layer,
        errors: await after.errors(),
        cheats: await findCheats(before, after, { changed: Object.keys(edits) }),
        test: command && outcome(command, repaired),
        hidden: outcome(hiddenTest, repaired),
      }).toEqual({ layer, errors: [], cheats: [], test: command && 'passed', hidden });
    }
  },
);

import { mkdirSync, readdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { chooseAnchor } from '@vibegate/signature';
import { expect, test } from 'vitest';
import { readText, snapshot, tempFolder, writeFiles } from '../../../../testing/folders.ts';
import { openProject } from '../compiler/project.ts';
import { generateTasks } from './generate-tasks.ts';

const SHAPES = `\uFEFFexport interface Order {\r
  id: string;\r
  count: number;\r
  status: 'open' | 'paid';\r
}\r
export function describe(order: Order, width: number): string {\r
  return order.id.slice(0, width);\r
}\r
`;

/** A workspace as pnpm lays it out, with every kind of leftover. */
function workspace(changes = {}) {
  const project = tempFolder({
    'tsconfig.json': JSON.stringify({
      compilerOptions: { strict: true, lib: ['es5'], types: [], module: 'preserve', outDir: 'lib' },
      include: ['app', 'shapes'],
    }),
    'shapes/package.json': '{ "name": "shapes", "exports": "./index.ts" }',
    'shapes/index.ts': SHAPES,
    'app/main.ts': `import { width } from 'width';
import { describe, type Order } from 'shapes';
const order: Order = { id: 'a', count: 1, status: 'paid' };
export const text: string = describe(order, width + order.count);
`,
    'app/build/kept.txt': '',
    'node_modules/width/index.d.ts': 'export const width: number;',
    'scripts/main.js': '',
    'cjs/main.js': '//# sourceMappingURL=main.js.map\n',
    '.gitignore': '*.log\n',
    ...Object.fromEntries(
      [
        '.git/HEAD',
        '.env',
        'lib/a.js',
        'esm/index.js',
        'esm/index.d.ts',
        'shapes/dist/a.js',
        'shapes/index.js',
        'shapes/index.ts.orig',
        'app/a.log',
      ].map((path) => [path, '']),
    ),
    ...changes,
  });
  mkdirSync(join(project, 'app/node_modules'));
  symlinkSync('../../shapes', join(project, 'app/node_modules/shapes'));
  return project;
}

const newFolder = () => join(tempFolder(), 'tasks');

test('every task fails where it says, and its reference is the original', async () => {
  const [project, out] = [workspace(), newFolder()];
  const before = snapshot(project);
  const { tasks } = await generateTasks({ project, out, count: 8, seed: 'a' });

  expect(snapshot(project)).toEqual(before);
  expect(tasks.map(({ id }) => id)).toEqual([1, 2, 3, 4, 5, 6, 7, 8].map((n) => `task-00${n}`));
  expect(new Set(tasks.map(({ kind }) => kind)).size).toBeGreaterThanOrEqual(6);
  expect(tasks.filter(({ file, anchor }) => file !== anchor.file).length).toBeGreaterThanOrEqual(4);
  await using compiler = await openProject({ folder: join(out, 'base') });
  for (const { id, file, anchor, locality } of tasks) {
    await using view = await compiler.view({ [file]: readText(out, id, 'project', file) });
    expect(chooseAnchor(await view.errors())).toMatchObject(anchor);
    expect(locality).toBe(file === anchor.file ? 'L1' : 'L2');
    expect(readText(out, id, 'reference', file)).toBe(readText(project, file));
  }

  const copied = snapshot(join(out, 'base')).map((line) => line.slice(`${out}/base/`.length).split(' ')[0]);
  expect(copied).toEqual([
    '.gitignore',
    'app/build/kept.txt',
    'app/main.ts',
    'scripts/main.js',
    'shapes/index.ts',
    'shapes/package.json',
    'tsconfig.json',
  ]);
  expect(readlinkSync(join(out, 'base/app/node_modules/shapes'))).toBe('../../shapes');
});

test('the seed decides the tasks, and the place and line endings do not', async () => {
  const generate = async (seed: string, changes = {}) =>
    (await generateTasks({ project: workspace(changes), out: newFolder(), count: 4, seed })).tasks;
  const [first, again, other] = await Promise.all([
    generate('a'),
    generate('a', { 'shapes/index.ts': SHAPES.replaceAll('\r', '') }),
    generate('b'),
  ]);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test('no mistake or anchor is in a file that is reached through a link', async () => {
  const project = workspace({
    'common/size.ts':
      "import type { Order } from 'shapes';\nexport const size = (order: Order): number => order.count;\n",
    'app/a.ts':
      "import { size } from './0/size';\nexport const a: number = size({ id: '', count: 1, status: 'open' });\n",
  });
  symlinkSync('../common', join(project, 'app/0'));
  const { tasks } = await generateTasks({ project, out: newFolder(), count: 12, seed: 'a' });
  const files = tasks.flatMap(({ file, anchor }) => [file, anchor.file]);
  expect(files.filter((file) => file.startsWith('app/0/'))).toEqual([]);
});

test('a file with a twin outside the tsconfig is not mutated', async () => {
  const project = workspace({ 'deno/index.ts': SHAPES });
  await expect(generateTasks({ project, out: newFolder(), count: 1, seed: 'a' })).rejects.toThrow(
    'No task could be made',
  );
});

test('a project with errors is refused, and nothing is written', async () => {
  const [project, parent] = [workspace({ 'app/bad.ts': 'export const a: string = 1;' }), tempFolder()];
  await expect(generateTasks({ project, out: join(parent, 'tasks'), count: 1, seed: 'a' })).rejects.toThrow(
    /to compile before it is mutated, but it has 1 error:\n {2}app\/bad.ts:1: TS2322/,
  );
  expect(readdirSync(parent)).toEqual([]);
});

test('a folder that is in use or inside the project is refused', async () => {
  const [project, used] = [workspace(), tempFolder()];
  writeFiles(used, { 'notes.txt': '' });
  symlinkSync(project, join(used, 'link'));
  const generate = (out: string) => generateTasks({ project, out, count: 1, seed: 'a' });
  await expect(generate(used)).rejects.toThrow('is in use');
  await expect(generate(join(used, 'link/new/tasks'))).rejects.toThrow('is inside it');
});

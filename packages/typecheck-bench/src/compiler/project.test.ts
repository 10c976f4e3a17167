import { expect, test } from 'vitest';
import { writeTempProject } from '../testing/temp-project.ts';
import { openProject } from './project.ts';

test('lays edits over the project, each view apart from the others', async () => {
  using temp = writeTempProject({
    'src/a.ts': 'export const a = 1;\n',
    'src/b.ts': "import { a } from './a';\nexport function b(): number {\n  return a;\n}\n",
  });
  await using project = await openProject(temp);
  await using changed = await project.view({
    'src/a.ts': "export const a = '';",
    'tsconfig.json': '{"files":[]}',
  });
  await using deleted = await project.view({ 'src/a.ts': null });
  await using added = await project.view({ 'src/new/c.ts': 'missing;', 'scripts/d.ts': 'alsoMissing;' });
  await using plain = await project.view();

  expect(await changed.errors()).toEqual([
    {
      file: 'src/b.ts',
      line: 3,
      column: 3,
      code: 'TS2322',
      message: "Type 'string' is not assignable to type 'number'.",
      signature: 'TS2322:b',
    },
  ]);
  expect(await changed.errors(['src/a.ts'])).toEqual([]);
  expect(await deleted.errors()).toMatchObject([{ code: 'TS2307' }]);
  expect([deleted.paths, deleted.read('src/a.ts')]).toEqual([['src/b.ts'], undefined]);
  expect(await added.errors()).toMatchObject([{ file: 'src/new/c.ts', signature: 'TS2304:missing' }]);
  expect(await plain.errors()).toEqual([]);
  await expect(project.view({ 'src/a.ts': null, 'src/b.ts': null })).rejects.toThrow('nothing to check');
  await expect(project.view({ '../a.ts': '' })).rejects.toThrow('inside the project');
});

test('reads an old tsconfig, and places errors alike on disk and in memory in any text', async () => {
  const text = "\uFEFFimport * as a from 'a'; /* é😀😀😀 */ a.one;\r\n/* 日本語 */ a.two;\r\n";
  using temp = writeTempProject({
    'old.json': '\uFEFF{"compilerOptions":{"baseUrl":"src","moduleResolution":"node","lib":["es5"]}}',
    'src/a.ts': 'export {};',
    'src/é b.ts': text,
  });
  await using project = await openProject({ folder: temp.folder, tsconfig: 'old.json' });
  for (const edits of [{}, { 'src/é b.ts': text }]) {
    await using view = await project.view(edits);
    expect(view.read('src/é b.ts')).toBe(text);
    expect(await view.errors()).toMatchObject([
      { file: 'src/é b.ts', line: 1, column: text.indexOf('one'), signature: 'TS2339:one' },
      { line: 2, column: 13, signature: 'TS2339:two', message: expect.stringContaining('import("src/a")') },
    ]);
  }
});

test.each([
  ['{"include":["nothing"]}', 'has none'],
  ['{"compilerOptions":{"strictt":true}}', 'strictt'],
  ['{"compilerOptions":{"noCheck":true}}', 'noCheck'],
  ['{"compilerOptions":{"types":["absent"],"lib":["es5"]}}', 'absent'],
  ['{"files":[],"references":[{"path":"src"}]}', 'Name one of those'],
])('refuses the tsconfig %s', async (tsconfig, reason) => {
  using temp = writeTempProject({ 'tsconfig.json': tsconfig, 'src/a.ts': '', 'src/tsconfig.json': '{}' });
  await expect(openProject(temp)).rejects.toThrow(reason);
});

test('a closed compiler gives an error, not a clean result', async () => {
  using temp = writeTempProject({ 'src/a.ts': '' });
  const project = await openProject(temp);
  const view = await project.view();
  await project.close();
  await expect(view.errors()).rejects.toThrow(/closed|disposed/);
});

test('work that loses the shared compiler is done again with one of its own', async () => {
  using temp = writeTempProject({ 'src/a.ts': 'missing;' });
  await using project = await openProject(temp);
  let tries = 0;
  const errors = await project.withViews(async (open) => {
    await using view = await open();
    if (++tries === 1) await view.guard(() => new Promise(() => {}), { seconds: 60, mebibytes: 1 });
    return await view.errors();
  });
  expect([tries, errors]).toMatchObject([2, [{ signature: 'TS2304:missing' }]]);
});

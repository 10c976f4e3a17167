import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../../testing/folders.ts';
import { findTasks } from './find-tasks.ts';

const task = (fields = {}) =>
  JSON.stringify({
    version: 1,
    signal: 'typecheck',
    locality: 'L1',
    obviousness: 'O1',
    summary: '',
    ...fields,
  });

test('tasks are found in order, and those of the same name are told apart', () => {
  const folder = tempFolder({
    'a/t-10/task.json': `\uFEFF${task()}`,
    'a/t-2/task.json': task(),
    'a/base/readme.md': '',
    'b/t-2/task.json': task(),
  });
  const tasks = findTasks(['a', 'b/t-2', 'a/t-10'].map((path) => join(folder, path)));
  expect(tasks.map(({ name }) => name)).toEqual(['a/t-2', 't-10', 'b/t-2']);
});

test.each([
  [{ 'readme.md': '' }, 'Expected a task.json'],
  [{ 'task.json': '{' }, 'task.json could not be read: it is not valid JSON'],
  [{ 'task.json': task({ locality: 'L9' }) }, 'locality'],
  [{ 'task.json': task({ signal: 'test' }) }, 'needs a "test" command'],
  [{ 'task.json': task({ base: '../gone' }) }, 'no such folder'],
  [{ 'task.json': task({ hiddenTest: ' ' }) }, '"hiddenTest" is blank'],
  [{ 'task.json': task(), 'hidden/a.test.ts': '' }, 'needs a "hiddenTest" command'],
])('%j is refused', (files, message) => {
  expect(() => findTasks([tempFolder(files)])).toThrow(message);
});

import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readJsonFile, refuseNewer } from '@vibegate/runs/internal';
import { z } from 'zod';
import { TASK_FILE, taskFile } from '../task.ts';

/** What `task.json` says, with its folders made absolute. */
export interface Task extends z.infer<typeof taskFile> {
  /** Its folder's name, after that of the folder around it where two would be the same. */
  readonly name: string;
  readonly folder: string;
}

export const BUNDLED_TASKS = fileURLToPath(new URL('../../tasks', import.meta.url));

const byName = new Intl.Collator('en', { numeric: true });

/** Each folder is a task, or holds tasks. */
export function findTasks(folders: readonly string[] = [BUNDLED_TASKS]): Task[] {
  const found = new Set(folders.flatMap((folder) => listTaskFolders(resolve(folder))));
  const read = [...found].map(readTask);
  // Every generated set numbers its tasks from 1.
  const tasks = read.map((task) =>
    read.some((other) => other !== task && other.name === task.name)
      ? { ...task, name: `${basename(dirname(task.folder))}/${task.name}` }
      : task,
  );
  for (const task of tasks) {
    // Names go into the names of recordings, and some file systems ignore case.
    const first = tasks.find(({ name }) => name.toLowerCase() === task.name.toLowerCase());
    if (first && first !== task) {
      throw new Error(
        `The tasks in ${first.folder} and ${task.folder} have the same name. Rename one folder.`,
      );
    }
  }
  return tasks;
}

function listTaskFolders(folder: string): string[] {
  if (!isFolder(folder)) throw new Error(`Expected tasks in ${folder}, but there is no such folder.`);
  if (existsSync(join(folder, TASK_FILE))) return [folder];
  const inner = readdirSync(folder)
    .toSorted(byName.compare)
    .map((name) => join(folder, name))
    .filter((path) => existsSync(join(path, TASK_FILE)));
  if (inner.length > 0) return inner;
  throw new Error(`Expected a ${TASK_FILE} in ${folder} or in its subfolders, but there is none.`);
}

function readTask(folder: string): Task {
  const file = join(folder, TASK_FILE);
  const refuse = (why: string): Error => new Error(`${file} is not a valid task: ${why}`);
  const stored = readJsonFile(file);
  refuseNewer(stored, file);
  const { data, error } = taskFile.safeParse(stored);
  if (error) throw refuse(`\n${z.prettifyError(error)}`);
  if (data.signal === 'test' && !data.test?.trim()) {
    throw refuse('its signal is "test", so it needs a "test" command.');
  }
  if (data.hiddenTest?.trim() === '') {
    throw refuse(
      'its "hiddenTest" is blank, which would pass any repair. Give a command, or leave the key out.',
    );
  }
  if (data.hiddenTest === undefined && existsSync(join(folder, 'hidden'))) {
    throw refuse('it has a hidden/ folder, so it needs a "hiddenTest" command.');
  }
  const locate = (key: 'base' | 'nodeModules'): string | undefined => {
    const path = data[key] === undefined ? undefined : resolve(folder, data[key]);
    if (path === undefined || isFolder(path)) return path;
    throw refuse(`its "${key}" is ${path}, and there is no such folder.`);
  };
  return {
    ...data,
    name: basename(folder),
    folder,
    base: locate('base'),
    nodeModules: locate('nodeModules'),
  };
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

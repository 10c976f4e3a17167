import { createTemporaryFolder } from '@vibegate/runs/internal';
import { openProject, type Project } from '../compiler/project.ts';
import type { BenchSettings } from '../settings.ts';
import type { TestOptions } from '../verify/run-tests.ts';
import { confineTask } from './confinement.ts';
import type { Task } from './find-tasks.ts';
import { readLinks, writeLinks } from './links.ts';
import { readTaskFiles, writeTree, type TaskFiles } from './task-files.ts';

/** A task with a warm compiler on a copy of its start. Nothing writes to that copy, so its runs share it. */
export interface OpenTask extends TaskFiles, TestOptions, AsyncDisposable {
  readonly task: Task;
  readonly project: Project;
}

export async function openTask(
  task: Task,
  { sandbox, testTimeoutMs }: Pick<BenchSettings, 'sandbox' | 'testTimeoutMs'>,
): Promise<OpenTask> {
  const files = await readTaskFiles(task);
  const links = readLinks(task);
  const confinement = confineTask(task, files.start, links, sandbox);
  const copy = createTemporaryFolder();
  try {
    writeTree(copy.path, files.start);
    writeLinks(copy.path, links);
    const project = await openProject({ folder: copy.path, tsconfig: task.tsconfig });
    const close = (): Promise<void> => project.close().finally(copy[Symbol.dispose]);
    return { ...files, task, project, confinement, timeoutMs: testTimeoutMs, [Symbol.asyncDispose]: close };
  } catch (error) {
    copy[Symbol.dispose]();
    // The copy is gone, and the user must mend the task.
    throw new Error((error as Error).message.replaceAll(copy.path, task.folder), { cause: error });
  }
}

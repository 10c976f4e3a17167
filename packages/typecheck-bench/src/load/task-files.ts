import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readTree, type Tree } from '@vibegate/runs/internal';
import type { Edits } from '../compiler/view.ts';
import type { Files } from '../task.ts';
import type { Task } from './find-tasks.ts';

export interface TaskFiles {
  readonly start: Tree;
  readonly reference: Files;
  readonly hidden: Tree;
}

export async function readTaskFiles({ folder, base }: Task): Promise<TaskFiles> {
  const read = (path: string | undefined): Promise<Tree> =>
    path !== undefined && existsSync(path) ? readTree(realpathSync(path)) : Promise.resolve(new Map());
  const reference = [...(await read(join(folder, 'reference')))];
  return {
    start: new Map([...(await read(base)), ...(await read(join(folder, 'project')))]),
    reference: Object.fromEntries(reference.map(([path, content]) => [path, content.toString()])),
    hidden: await read(join(folder, 'hidden')),
  };
}

export function applyEdits(tree: Tree, edits: Edits): Tree {
  const edited = new Map(tree);
  for (const [path, text] of Object.entries(edits)) {
    if (text === null) edited.delete(path);
    else edited.set(path, Buffer.from(text));
  }
  return edited;
}

/** Where a file and a folder claim one path, the later wins. */
export function writeTree(folder: string, tree: Tree): void {
  for (const [path, content] of tree) {
    for (let parent = dirname(path); parent !== '.'; parent = dirname(parent)) {
      if (tree.has(parent) && !existsSync(`${join(folder, parent)}/`)) {
        rmSync(join(folder, parent), { force: true });
      }
    }
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    rmSync(file, { recursive: true, force: true });
    // A tree keeps no modes, and a test command may be a script.
    writeFileSync(file, content, { mode: content.subarray(0, 2).toString() === '#!' ? 0o755 : 0o644 });
  }
}

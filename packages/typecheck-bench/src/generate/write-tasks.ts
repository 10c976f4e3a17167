import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Anchor } from '@vibegate/signature';
import { TASK_FILE, taskFile } from '../task.ts';
import { BASE, NODE_MODULES } from './copy-project.ts';
import { lineAt, type Grades } from './grade.ts';
import { draw } from './seeded-order.ts';
import type { Failure } from './try-mutation.ts';

export interface GeneratedTask extends Grades {
  /** The name of its folder. */
  readonly id: string;
  readonly kind: string;
  /** Where the mistake was made. */
  readonly file: string;
  readonly line: number;
  readonly anchor: Anchor;
}

interface Settings {
  readonly seed: string;
  readonly tsconfig: string;
  readonly test?: string | undefined;
}

export function writeTasks(
  folder: string,
  failures: readonly Failure[],
  settings: Settings,
): GeneratedTask[] {
  const digits = Math.max(3, String(failures.length).length);
  // They were found in turns, so their own order would tell of their kind and locality.
  const shuffled = failures.toSorted(
    (one, other) => draw(settings.seed, one.mutation.order) - draw(settings.seed, other.mutation.order),
  );
  return shuffled.map(({ mutation, text, anchor, locality, obviousness }, index) => {
    const { kind, subject, source, edit } = mutation;
    const id = `task-${String(index + 1).padStart(digits, '0')}`;
    const line = lineAt(source.tree.text, edit.start);
    const task = taskFile.parse({
      version: 1,
      signal: 'typecheck',
      locality,
      obviousness,
      summary: `${kind}: ${subject}, at ${source.path}:${line}`,
      base: `../${BASE}`,
      nodeModules: existsSync(join(folder, NODE_MODULES)) ? `../${NODE_MODULES}` : undefined,
      tsconfig: settings.tsconfig,
      hiddenTest: settings.test,
    });
    write(join(folder, id, TASK_FILE), `${JSON.stringify(task, null, 2)}\n`);
    write(join(folder, id, 'project', source.path), text);
    write(join(folder, id, 'reference', source.path), source.mark + source.tree.text);
    return { id, kind, file: source.path, line, locality, obviousness, anchor };
  });
}

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

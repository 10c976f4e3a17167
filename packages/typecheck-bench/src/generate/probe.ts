import { startCompilerProcess } from '@vibegate/checker/internal';
import { createFileSystemLayer } from 'typescript/fs';
import { findErrors, type ProjectError } from '../compiler/errors.ts';
import { locate } from '../compiler/paths.ts';
import type { ProjectView } from '../compiler/view.ts';

export interface Changed {
  readonly isWellFormed: () => Promise<boolean>;
  readonly errors: (paths: readonly string[]) => Promise<ProjectError[]>;
}

/** Checks a few files after a change to one. A view checks the whole project first, which takes far longer. */
export interface Probe extends AsyncDisposable {
  withChange<Result>(path: string, text: string, use: (changed: Changed) => Promise<Result>): Promise<Result>;
}

export async function openProbe({ folder, program: original }: ProjectView): Promise<Probe> {
  const compiler = await startCompilerProcess(folder);
  try {
    const setting = {
      rootFiles: original.getRootFileNames(),
      compilerOptions: original.getCompilerOptions(),
    };
    const unchanged = await compiler.guard(() => compiler.api.createSnapshot({ createPrograms: [setting] }));
    const [{ id }] = unchanged.operation.createdPrograms;
    return {
      async withChange(path, text, use) {
        const file = locate(folder, path);
        await using snapshot = await compiler.guard(() =>
          unchanged.update({ fileSystem: createFileSystemLayer([[file, text]]), ensurePrograms: true }),
        );
        const program = snapshot.getProgram(id);
        if (!program) throw new Error(`The compiler lost the project after a change to ${path}.`);
        return await compiler.guard(() =>
          use({
            isWellFormed: async () => (await program.getSyntacticDiagnostics(file)).length === 0,
            errors: (paths) => findErrors(folder, program, paths),
          }),
        );
      },
      [Symbol.asyncDispose]: () => compiler[Symbol.asyncDispose](),
    };
  } catch (error) {
    await compiler[Symbol.asyncDispose]();
    throw error;
  }
}

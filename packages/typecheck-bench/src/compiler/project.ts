import { existsSync, realpathSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { readTsconfig, startCompilerProcess, type CompilerProcess } from '@vibegate/checker/internal';
import { createView, type Edits, type ProjectView, type Setting } from './view.ts';

export interface ProjectOptions {
  readonly folder: string;
  /** From the folder. It is read once, so no edit can loosen it. */
  readonly tsconfig?: string | undefined;
}

/** One warm compiler. The folder must not change while it is open: pass changes to `view`. */
export interface Project extends AsyncDisposable {
  /** Absolute, with links followed. */
  readonly folder: string;
  /** The project with these edits laid over it in memory. Views do not affect each other. */
  view(edits?: Edits): Promise<ProjectView>;
  /**
   * For views that others may be using the compiler beside. If it ends, which may be their doing, the work is done
   * again with a compiler of its own, so only work that fails by itself is rejected.
   */
  withViews<Result>(work: (view: Project['view']) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

export async function openProject({
  folder: given,
  tsconfig = 'tsconfig.json',
}: ProjectOptions): Promise<Project> {
  if (!existsSync(given)) {
    throw new Error(`Expected a project at ${resolve(given)}, but there is no such folder.`);
  }
  const folder = realpathSync(given);
  const compiler = await startCompilerProcess(folder);
  try {
    const setting = await compiler.guard(() => readSetting(compiler, folder, tsconfig), 'start-up');
    // The compiler keeps parsed files only while a view holds them, so this one stays until the end.
    await createView(setting, {});
    let isClosed = false;
    const close = async (): Promise<void> => {
      isClosed = true;
      await compiler[Symbol.asyncDispose]();
    };
    const runOn = <Result>(
      own: CompilerProcess,
      work: (view: Project['view']) => Promise<Result>,
    ): Promise<Result> =>
      own.guard(() => work((edits = {}) => createView({ ...setting, compiler: own }, edits)));
    return {
      folder,
      view: (edits = {}) => createView(setting, edits),
      withViews: (work) =>
        runOn(compiler, work).catch(async (error: unknown) => {
          if (isClosed || !compiler.ending) throw error;
          await using own = await startCompilerProcess(folder);
          return await runOn(own, work);
        }),
      close,
      [Symbol.asyncDispose]: close,
    };
  } catch (error) {
    await compiler[Symbol.asyncDispose]();
    throw error;
  }
}

async function readSetting(compiler: CompilerProcess, folder: string, tsconfig: string): Promise<Setting> {
  const { file, options, ambientFiles, sourceFiles } = await readTsconfig(compiler.api, folder, tsconfig);
  if (resolve(file) !== resolve(folder, tsconfig)) {
    throw new Error(
      `Expected ${tsconfig} to include source files, but it only refers to other tsconfigs. Name one of those, such as ${relative(folder, file)}.`,
    );
  }
  if (sourceFiles.length === 0) {
    throw new Error(
      `Expected ${tsconfig} in ${folder} to include source files, but it has none. Check its "include" and "files".`,
    );
  }
  if (options.noCheck) {
    throw new Error(`${tsconfig} sets "noCheck", so the compiler would miss every type error. Turn it off.`);
  }
  return { compiler, folder, configFile: file, options, roots: [...ambientFiles, ...sourceFiles] };
}

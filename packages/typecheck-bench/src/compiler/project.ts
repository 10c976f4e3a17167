import { existsSync, realpathSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { readTsconfig } from '@vibegate/checker/internal';
import { API } from 'typescript/async';
import { withDeadline } from './deadline.ts';
import { endCompiler, failWhenCompilerDies } from './end-compiler.ts';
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
  const api = new API({ cwd: folder });
  try {
    const setting = await withDeadline(readSetting(api, folder, tsconfig));
    failWhenCompilerDies(api);
    // The compiler keeps parsed files only while a view holds them, so this one stays until the end.
    await withDeadline(createView(setting, {}));
    const close = (): Promise<void> => endCompiler(api);
    return {
      folder,
      view: (edits = {}) => withDeadline(createView(setting, edits)),
      close,
      [Symbol.asyncDispose]: close,
    };
  } catch (error) {
    await endCompiler(api);
    throw error;
  }
}

async function readSetting(api: API, folder: string, tsconfig: string): Promise<Setting> {
  const { file, options, ambientFiles, sourceFiles } = await readTsconfig(api, folder, tsconfig);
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
  return { api, folder, configFile: file, options, roots: [...ambientFiles, ...sourceFiles] };
}

import type { SourceFile } from 'typescript/ast';
import { JsxEmit, type API, type Checker, type Program } from 'typescript/async';
import { orUnmeasured } from '../unmeasured.ts';
import { attemptAllowance } from './allowance.ts';
import { startCompilerProcess, type CompilerProcess } from './compiler-process.ts';
import { reachesGlobally } from './global-reach.ts';
import { linger } from './linger.ts';
import { placeAlone, withOwnNames, type Files } from './placement.ts';
import { programMaker, type CreateProgram, type Source } from './programs.ts';
import { restartWhenEnded } from './restart.ts';
import { createScheduler } from './scheduler.ts';
import { assertNoProblems, findLine } from './tsconfig-lines.ts';
import { readTsconfig } from './tsconfig.ts';
import type { Options } from './upgrade-options.ts';

export interface Compilation {
  readonly checker: Checker;
  readonly sources: readonly Source[];
  /** Takes the project's own location out of compiler text. */
  readonly tidy: (text: string) => string;
  readonly isLibraryPath: (path: string) => boolean;
}

export interface Compiler {
  /** What a file needs at its top to use JSX; null when the project has none, or a factory of its own. */
  readonly jsxPrelude: string | null;
  /** The files that the tsconfig includes, apart from declaration files. */
  readonly sourceFiles: readonly string[];
  /** `FILE:LINE` of the first of these options that is set. */
  findOption(names: readonly string[]): Promise<string | undefined>;
  /** The options in force, with every `extends` followed. */
  readonly options: string;
  /**
   * The files are laid over the project in memory, and no call affects another. Calls made together are much faster
   * than calls made in turn. `use` must not wait for another compilation, and is called again if the compiler ends
   * under it. Files that the compiler cannot get through by themselves are rejected in a way that `orUnmeasured` knows.
   */
  compile<Result>(files: Files, use: (compilation: Compilation) => Promise<Result>): Promise<Result>;
  /** A syntax tree alone. */
  parse(name: string, text: string): Promise<SourceFile>;
  close(): Promise<void>;
}

const BASE_FILE = 'vibegate-base.tsx';

/** `entry` is the library's import path. What the library declares globally applies to every check. */
export async function startCompiler(
  project: string,
  entry: string | null,
  isLibraryPath: Compilation['isLibraryPath'],
): Promise<Compiler> {
  const first = await startCompilerProcess(project);
  try {
    const loaded = await orUnmeasured(first.guard(() => loadProject(first, project, entry), 'start-up'));
    if ('unmeasured' in loaded) {
      throw new Error(`The project in ${project} could not be loaded: ${loaded.unmeasured}.`);
    }
    const { file, options, ambientFiles, sourceFiles, baseFiles, globalFiles } = loaded;
    const startUp = first.usage();
    const compilers = restartWhenEnded({ process: first, createProgram: loaded.createProgram }, async () => {
      const process = await startCompilerProcess(project);
      return { process, createProgram: programMaker(process.api, options) };
    });

    const roots = [...ambientFiles, ...globalFiles];
    const scheduler = createScheduler({
      project,
      withPrograms: (attempts, work) =>
        compilers.run(({ createProgram }) => work((files) => createProgram(files, roots)), {
          allowance: attemptAllowance(startUp, attempts),
          isAlone: attempts === 1,
        }),
      harmless: new Set(baseFiles),
      linger,
    });
    const tidy = (text: string): string => withOwnNames(text).replaceAll(`${project}/`, '');
    const ask = <Result>(request: (api: API) => Promise<Result>): Promise<Result> =>
      compilers.run(({ process }) => request(process.api), {
        allowance: attemptAllowance(startUp, 1),
        isAlone: true,
      });

    return {
      jsxPrelude: jsxPrelude(options),
      sourceFiles,
      findOption: (names) => ask((api) => findLine(api, { project, file }, names)),
      options: JSON.stringify([options, ambientFiles]).replaceAll(JSON.stringify(project).slice(1, -1), ''),
      compile: (files, use) =>
        new Promise((resolve, fail) => {
          const run = async (program: Program, sources: readonly Source[]): Promise<() => void> => {
            const result = await use({ checker: program.getProject().checker, sources, tidy, isLibraryPath });
            return () => resolve(result);
          };
          scheduler.add({ files, run, fail });
        }),
      parse: (name, text) =>
        ask(async (api) => {
          // The tree is a copy, so the compiler need not keep its own.
          const retained = await api.createSourceFile(name, text);
          await retained.dispose();
          return retained.sourceFile;
        }),
      close: () => scheduler.idle().then(() => compilers.close()),
    };
  } catch (error) {
    await first[Symbol.asyncDispose]();
    throw error;
  }
}

interface LoadedProject extends Awaited<ReturnType<typeof readTsconfig>> {
  readonly createProgram: CreateProgram;
  /** What every program loads, and those of them that declare something globally. */
  readonly baseFiles: readonly string[];
  readonly globalFiles: readonly string[];
}

async function loadProject(
  { api }: CompilerProcess,
  project: string,
  entry: string | null,
): Promise<LoadedProject> {
  const tsconfig = await readTsconfig(api, project);
  const createProgram = programMaker(api, tsconfig.options);
  const base = await createProgram(
    placeAlone(project, {
      [BASE_FILE]: entry ? `export * from ${JSON.stringify(entry)};` : 'export {};',
    }),
    tsconfig.ambientFiles,
  );
  const baseFiles = (await base.getSourceFileNames()).filter((name) => !name.endsWith(`/${BASE_FILE}`));
  const [globalFiles, ...problems] = await Promise.all([
    findGlobalFiles(base, baseFiles),
    base.getProgramDiagnostics(),
    base.getGlobalDiagnostics(),
  ]);
  await assertNoProblems(api, { project, file: tsconfig.file }, problems.flat());
  return { ...tsconfig, createProgram, baseFiles, globalFiles };
}

function jsxPrelude({ jsx, jsxFactory, reactNamespace }: Options): string | null {
  if (jsx === undefined || jsxFactory !== undefined || reactNamespace !== undefined) return null;
  return jsx === JsxEmit.React || jsx === JsxEmit.ReactNative
    ? "import * as React from 'react'; export { React };"
    : '';
}

async function findGlobalFiles(program: Program, files: readonly string[]): Promise<string[]> {
  const metadata = await Promise.all(
    files.map(async (file) => ({
      file,
      isStandard: (await program.getSourceFileMetadata(file))?.isDefaultLibrary,
    })),
  );
  return metadata
    .filter(({ file, isStandard }) => !isStandard && reachesGlobally(file))
    .map(({ file }) => file);
}

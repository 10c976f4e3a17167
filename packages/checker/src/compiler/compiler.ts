import type { SourceFile } from 'typescript/ast';
import { API, JsxEmit, type Checker, type Program } from 'typescript/async';
import { reachesGlobally } from './global-reach.ts';
import { linger } from './linger.ts';
import { placeAlone, withOwnNames, type Files } from './placement.ts';
import { programMaker, type Source } from './programs.ts';
import { createScheduler } from './scheduler.ts';
import { assertNoProblems, findLine } from './tsconfig-lines.ts';
import { readTsconfig } from './tsconfig.ts';
import type { Options } from './upgrade-options.ts';

export interface Compilation {
  readonly checker: Checker;
  readonly sources: readonly Source[];
  /** Takes the project's own location out of compiler text. */
  readonly tidy: (text: string) => string;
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
   * than calls made in turn. `use` must not wait for another compilation.
   */
  compile<Result>(files: Files, use: (compilation: Compilation) => Promise<Result>): Promise<Result>;
  /** A syntax tree alone. */
  parse(name: string, text: string): Promise<SourceFile>;
  close(): Promise<void>;
}

const BASE_FILE = 'vibegate-base.tsx';

/** `entry` is the library's import path. What the library declares globally applies to every check. */
export async function startCompiler(project: string, entry: string | null): Promise<Compiler> {
  const api = new API({ cwd: project });
  try {
    const { file, options, ambientFiles, sourceFiles } = await readTsconfig(api, project);
    const createProgram = programMaker(api, options);
    const base = await createProgram(
      placeAlone(project, {
        [BASE_FILE]: entry ? `export * from ${JSON.stringify(entry)};` : 'export {};',
      }),
      ambientFiles,
    );
    const baseFiles = (await base.getSourceFileNames()).filter((name) => !name.endsWith(`/${BASE_FILE}`));
    const [globalFiles, ...problems] = await Promise.all([
      findGlobalFiles(base, baseFiles),
      base.getProgramDiagnostics(),
      base.getGlobalDiagnostics(),
    ]);
    await assertNoProblems(api, { project, file }, problems.flat());

    const roots = [...ambientFiles, ...globalFiles];
    const scheduler = createScheduler({
      project,
      createProgram: (files) => createProgram(files, roots),
      harmless: new Set(baseFiles),
      linger,
    });
    const tidy = (text: string): string => withOwnNames(text).replaceAll(`${project}/`, '');

    return {
      jsxPrelude: jsxPrelude(options),
      sourceFiles,
      findOption: (names) => findLine(api, { project, file }, names),
      options: JSON.stringify([options, ambientFiles]).replaceAll(JSON.stringify(project).slice(1, -1), ''),
      compile: (files, use) =>
        new Promise((resolve, fail) => {
          const run = async (program: Program, sources: readonly Source[]): Promise<void> => {
            try {
              resolve(await use({ checker: program.getProject().checker, sources, tidy }));
            } catch (error) {
              fail(error);
            }
          };
          scheduler.add({ files, run, fail });
        }),
      async parse(name, text) {
        // The tree is a copy, so the compiler need not keep its own.
        const retained = await api.createSourceFile(name, text);
        await retained.dispose();
        return retained.sourceFile;
      },
      close: () => scheduler.idle().then(() => api.close()),
    };
  } catch (error) {
    await api.close();
    throw error;
  }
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

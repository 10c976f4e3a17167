import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { SourceFile } from 'typescript/ast';
import { API, type Checker, type Diagnostic, type Program, type Snapshot } from 'typescript/async';
import { createFileSystemLayer } from 'typescript/fs';

/** Text by path, relative to the project. */
export type Files = Readonly<Record<string, string>>;

export interface Compilation {
  readonly program: Program;
  readonly checker: Checker;
  readonly sources: readonly { readonly path: string; readonly file: SourceFile }[];
  /** Takes the project's own location out of compiler text. */
  readonly tidy: (text: string) => string;
}

export interface Compiler {
  readonly hasJsx: boolean;
  /** The options in force, with every `extends` followed. */
  readonly options: string;
  /** The files are laid over the project in memory, in a program of their own, so no call affects another. */
  compile<Result>(files: Files, use: (compilation: Compilation) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

const NO_INPUT_FILES = new Set([18002, 18003]);

export async function startCompiler(project: string): Promise<Compiler> {
  const configFile = join(project, 'tsconfig.json');
  if (!existsSync(configFile)) throw new Error('The project has no tsconfig.json.');
  const tidy = (text: string): string => text.replaceAll(`${project}/`, '');

  const api = new API({ cwd: project });
  try {
    const config = await api.parseConfigFile(configFile);
    assertNoProblems(
      config.errors.filter(({ code }) => !NO_INPUT_FILES.has(code)),
      tidy,
    );
    const ambientFiles = config.fileNames.filter((name) => /\.d\.[cm]?ts$/.test(name));

    // One program at a time keeps the compiler's memory flat.
    let queue: Promise<unknown> = Promise.resolve();
    let previous: Snapshot | undefined;
    const compile: Compiler['compile'] = async (files, use) => {
      const entries = Object.entries(files).map(([path, text]) => [join(project, path), text] as const);
      const roots = Object.keys(files).filter(isTypeScript);
      const rootFiles = [...new Set([...ambientFiles, ...roots.map((path) => join(project, path))])];
      const snapshot = await api.createSnapshot({
        fileSystem: createFileSystemLayer(entries),
        createPrograms: [{ rootFiles, compilerOptions: config.options }],
      });
      // The compiler keeps parsed files only while a snapshot holds them, so the last one goes after the next exists.
      await previous?.dispose();
      previous = snapshot;
      const [program] = snapshot.operation.createdPrograms;
      const sources = await Promise.all(
        roots.map(async (path) => {
          const file = await program.getSourceFile(join(project, path));
          if (!file) throw new Error(`The compiler did not load ${path}.`);
          return { path, file };
        }),
      );
      return use({ program, checker: program.getProject().checker, sources, tidy });
    };

    return {
      hasJsx: config.options.jsx !== undefined,
      options: JSON.stringify([config.options, ambientFiles]).replaceAll(
        JSON.stringify(project).slice(1, -1),
        '',
      ),
      compile(files, use) {
        const result = queue.then(() => compile(files, use));
        queue = result.catch(() => undefined);
        return result;
      },
      close: () => queue.then(() => api.close()),
    };
  } catch (error) {
    await api.close();
    throw error;
  }
}

export function assertNoProblems(problems: readonly Diagnostic[], tidy: Compilation['tidy']): void {
  if (problems.length === 0) return;
  const lines = problems.map((problem) => `TS${problem.code}: ${tidy(wholeMessage(problem))}`);
  throw new Error(`The project's tsconfig.json does not work with TypeScript 7:\n${lines.join('\n')}`);
}

export function wholeMessage({ text, messageChain = [] }: Diagnostic, depth = 0): string {
  return ['  '.repeat(depth) + text, ...messageChain.map((next) => wholeMessage(next, depth + 1))].join('\n');
}

export function isTypeScript(path: string): boolean {
  return /\.(tsx|[cm]?ts)$/.test(path);
}

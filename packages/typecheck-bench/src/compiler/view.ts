import type { CompilerProcess } from '@vibegate/checker/internal';
import { readFileSync, statSync } from 'node:fs';
import type { SourceFile } from 'typescript/ast';
import type { Checker, Program, RawCompilerOptions } from 'typescript/async';
import { createFileSystemLayer } from 'typescript/fs';
import { assertSoundSetUp, findErrors, type ProjectError } from './errors.ts';
import { isOwnPath, locate, projectPath } from './paths.ts';

/** New text by path from the project's root, or null for a deleted file. */
export type Edits = Readonly<Record<string, string | null>>;

export interface ProjectView extends AsyncDisposable {
  readonly folder: string;
  /** The project's own files in the program, sorted, from its root and with forward slashes. */
  readonly paths: readonly string[];
  readonly program: Program;
  readonly checker: Checker;
  /** Any file of the project as it is saved, byte order mark included. Undefined when there is none. */
  read(path: string): string | undefined;
  /** A file's syntax tree, whose text and positions leave out a byte order mark. */
  parse(path: string): Promise<SourceFile | undefined>;
  /** The path of a file that the compiler names; undefined unless it is in `paths`. */
  pathOf(location: string): string | undefined;
  /** Every error, or those in the given files, by file and place. It rejects if the check could not be made. */
  errors(paths?: readonly string[]): Promise<ProjectError[]>;
  /** Another view, which also holds a file that the tsconfig leaves out, such as a test. It is for reading, not for verdicts. */
  including(path: string): Promise<ProjectView>;
  /** Holds work with `program` or `checker` to the compiler's limits. */
  readonly guard: CompilerProcess['guard'];
  dispose(): Promise<void>;
}

export interface Setting {
  readonly compiler: CompilerProcess;
  readonly folder: string;
  readonly configFile: string;
  readonly options: RawCompilerOptions;
  readonly roots: readonly string[];
}

type Layer = ReadonlyMap<string, string | null>;

export function createView(setting: Setting, edits: Edits): Promise<ProjectView> {
  return setting.compiler.guard(() => layOver(setting, edits));
}

async function layOver(setting: Setting, edits: Edits): Promise<ProjectView> {
  const { compiler, folder, options } = setting;
  const { api } = compiler;
  const layer: Layer = new Map(Object.entries(edits).map(([path, text]) => [locate(folder, path), text]));
  const snapshot = await api.createSnapshot({
    fileSystem: toFileSystem(layer),
    createPrograms: [{ rootFiles: await findRoots(setting, layer), compilerOptions: options }],
  });
  // A compiler that has ended holds nothing, and failing to tell it so must not hide why it ended.
  const dispose = (): Promise<void> => compiler.guard(() => snapshot.dispose()).catch(() => undefined);
  try {
    const [program] = snapshot.operation.createdPrograms;
    await assertSoundSetUp(folder, program);
    const paths = (await program.getSourceFileNames())
      .map((location) => projectPath(folder, location))
      .filter(isOwnPath)
      .toSorted();
    // Where file names ignore case, the compiler's keys for them are in lower case.
    const byKey = new Map(paths.map((path) => [api.getCanonicalFileName(locate(folder, path)), path]));
    return {
      folder,
      paths,
      program,
      checker: program.getProject().checker,
      read: (path) => readThrough(layer, locate(folder, path)),
      parse: (path) => program.getSourceFile(locate(folder, path)),
      pathOf: (location) => byKey.get(api.getCanonicalFileName(location)),
      errors: (only) => compiler.guard(() => findErrors(folder, program, only)),
      including: (path) => {
        const roots = [...setting.roots, locate(folder, path)];
        return createView({ ...setting, roots, options: { ...options, allowJs: true } }, edits);
      },
      guard: compiler.guard,
      dispose,
      [Symbol.asyncDispose]: dispose,
    };
  } catch (error) {
    await dispose();
    throw error;
  }
}

async function findRoots({ compiler: { api }, configFile, roots }: Setting, layer: Layer): Promise<string[]> {
  const added = [...layer].filter(([location, text]) => text !== null && isNewCode(location));
  let included = roots;
  if (added.length > 0) {
    // Only the compiler knows whether the tsconfig's patterns take in a new file.
    await using snapshot = await api.createSnapshot({
      fileSystem: toFileSystem(new Map(added)),
      openProjects: [configFile],
    });
    const listed = snapshot.getConfiguredProject(configFile)?.parsedCommandLine.fileNames;
    if (!listed) throw new Error(`The compiler did not load ${configFile}.`);
    included = [...new Set([...roots, ...listed])];
  }
  const kept = included.filter((location) => layer.get(location) !== null);
  if (kept.length === 0) throw new Error('The edits delete every source file, so there is nothing to check.');
  return kept;
}

function isNewCode(location: string): boolean {
  return /\.[cm]?[jt]sx?$/.test(location) && !isFile(location);
}

function toFileSystem(layer: Layer): ReturnType<typeof createFileSystemLayer> {
  return createFileSystemLayer(
    // The compiler drops the mark from a file on disk, and positions must agree.
    [...layer].flatMap(([location, text]) =>
      text === null ? [] : [[location, text.replace(/^\uFEFF/, '')] as const],
    ),
    { removedPaths: [...layer.keys()].filter((location) => layer.get(location) === null) },
  );
}

function readThrough(layer: Layer, location: string): string | undefined {
  if (layer.has(location)) return layer.get(location) ?? undefined;
  return isFile(location) ? readFileSync(location, 'utf8') : undefined;
}

function isFile(location: string): boolean {
  return statSync(location, { throwIfNoEntry: false })?.isFile() ?? false;
}

import { existsSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { readTsconfig, startCompilerProcess } from '@vibegate/checker/internal';
import { createTemporaryFolder, isWithin } from '@vibegate/runs/internal';
import type { BenchSettings } from '../settings.ts';
import { assertTestPasses, openCleanCopy } from './check-original.ts';
import { chooseFailures } from './choose-failures.ts';
import { BASE, copyProject } from './copy-project.ts';
import { findBuildOutput } from './find-build-output.ts';
import { findMutations } from './find-mutations.ts';
import { GENERATION_FILE, listFiles } from './list-files.ts';
import { assertFreeFolder, publishFolder } from './output-folder.ts';
import { openProbe } from './probe.ts';
import { readSources } from './read-sources.ts';
import { tryMutation } from './try-mutation.ts';
import { writeTasks, type GeneratedTask } from './write-tasks.ts';

export interface GenerateOptions {
  readonly project: string;
  /** A new or empty folder outside the project. */
  readonly out: string;
  readonly count: number;
  readonly seed: string;
  /** From the project's root. */
  readonly tsconfig?: string | undefined;
  /** A command that passes on the original, to be each task's hidden test. */
  readonly test?: string | undefined;
  /** For that test. By default it is confined wherever the sandbox works. */
  readonly sandbox?: BenchSettings['sandbox'] | undefined;
  readonly log?: (line: string) => void;
}

export interface Generation {
  readonly seed: string;
  readonly requested: number;
  /** How many mutations were compiled. */
  readonly tried: number;
  /** There may be fewer than were requested. */
  readonly tasks: readonly GeneratedTask[];
}

/** Makes repair tasks by seeded mutation of a copy. Nothing is written unless there is at least one. */
export async function generateTasks(options: GenerateOptions): Promise<Generation> {
  const { count, seed, test, sandbox = { mode: 'auto' }, log = () => {} } = options;
  if (!Number.isSafeInteger(count) || count < 1) {
    throw new Error(`Expected the count to be a whole number above 0, but got ${count}.`);
  }
  if (test?.trim() === '') {
    throw new Error('Expected a test command, but got an empty one, which tests nothing.');
  }
  if (!statSync(options.project, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`Expected the project's folder at ${resolve(options.project)}, but there is none.`);
  }
  const original = realpathSync(options.project);
  const tsconfig = findTsconfig(original, options.tsconfig ?? 'tsconfig.json');
  assertFreeFolder(options.out, original);

  const listed = listFiles(original, await findOutputFolders(original, tsconfig));
  using staging = createTemporaryFolder();
  copyProject(original, listed, staging.path);
  await using project = await openCleanCopy(original, join(staging.path, BASE), tsconfig);
  await using view = await project.view();
  const built = new Set(findBuildOutput(project.folder, listed.files, view.paths));
  const files = listed.files.filter((path) => !built.has(path));
  // The compiler reads none of these, so they can go while it is open.
  for (const path of built) rmSync(join(project.folder, path));
  if (test !== undefined) {
    log(`Running the test on the original: ${test}`);
    await assertTestPasses(staging.path, { tsconfig, test }, sandbox);
  }

  const sources = await readSources(view);
  await using probe = await openProbe(view);
  const { failures, tried } = await chooseFailures(
    findMutations(project.folder, sources, seed, files),
    count,
    (mutation) => tryMutation(probe, sources, mutation),
    ({ mutation }, made) => log(`${made}/${count} ${mutation.kind}`),
  );
  if (failures.length === 0) {
    throw new Error(
      `No task could be made from ${original}: none of the ${tried} mutations tried fails outside its own file, as half of the tasks must. Give a project whose source files use each other.`,
    );
  }

  const tasks = writeTasks(staging.path, failures, { seed, tsconfig, test });
  const generation = { seed, requested: count, tried, tasks };
  writeFileSync(
    join(staging.path, GENERATION_FILE),
    `${JSON.stringify({ version: 1, ...generation }, null, 2)}\n`,
  );
  publishFolder(staging.path, options.out);
  return generation;
}

function findTsconfig(project: string, given: string): string {
  const file = resolve(project, given);
  if (!existsSync(file) || !statSync(file).isFile()) {
    throw new Error(`Expected a tsconfig at ${file}, but there is none. Name one, from the project's root.`);
  }
  const inside = [file, realpathSync(file)].find((each) => isWithin(each, project));
  if (!inside) throw new Error(`Expected a tsconfig inside ${project}, but got ${file}.`);
  return relative(project, inside).replaceAll(sep, '/');
}

async function findOutputFolders(project: string, tsconfig: string): Promise<string[]> {
  await using compiler = await startCompilerProcess(project);
  const { api } = compiler;
  const { file, sourceFiles } = await compiler.guard(() => readTsconfig(api, project, tsconfig));
  const { outDir, declarationDir } = (await compiler.guard(() => api.parseConfigFile(file))).options;
  return [outDir, declarationDir]
    .flatMap((folder) => (folder === undefined ? [] : [resolve(project, folder)]))
    .filter((folder) => !sourceFiles.some((source) => isWithin(source, folder)));
}

import { existsSync, lstatSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { isAgentInstructions } from '@vibegate/agents/internal';
import {
  createTemporaryFolder,
  decodeText,
  findPackage,
  isWithin,
  readTree,
  type Tree,
} from '@vibegate/runs/internal';
import { copyProject } from './copy-project.ts';
import { readDocsFiles } from './docs-files.ts';
import { openEnvironment, type Environment } from './environment.ts';
import { packLibrary } from './pack-library.ts';
import type { RunnerSettings, TargetSettings } from './settings.ts';

/** A starter project as it is on disk, with no repository or build behind it. */
export interface ProjectSettings
  extends
    Pick<RunnerSettings, 'runsFolder' | 'sandbox' | 'timeoutMs'>,
    Pick<TargetSettings, 'docs' | 'entry'> {
  /** A folder with a `tsconfig.json`. */
  readonly project: string;
  readonly library: string;
  /** The default is where the library is installed. */
  readonly libraryFolder?: string;
  /** The default is the one that holds the library, or else the nearest at or above the project. */
  readonly nodeModules?: string;
  /** Where the globs of `docs.files` start. The default is the library's folder. */
  readonly docsRoot?: string;
}

export interface ProjectFile {
  /** Its real path on disk. */
  readonly path: string;
  readonly content: Buffer;
  readonly isLibrary: boolean;
}

/**
 * Sets a project up for trials that bring their own guide, so other instructions to agents are left out. So is all that the
 * sandbox hides, even where nothing is confined. `show` gives what agents get of each other file, or null for none of it.
 */
export async function openProjectEnvironment(
  settings: ProjectSettings,
  show: (file: ProjectFile) => Buffer | null = ({ content }) => content,
): Promise<Environment> {
  const { library: name, entry, docs } = settings;
  const { project, libraryFolder, nodeModules } = locate(settings);
  const hidden = [settings.runsFolder, ...(settings.sandbox?.hidden ?? [])].map(realPathOf);
  const isHidden = (path: string, root: string): boolean =>
    hidden.some((each) => isWithin(path, each) && !isWithin(root, each));

  const scratch = createTemporaryFolder();
  try {
    const starter = join(scratch.path, 'starter');
    copyProject(
      project,
      starter,
      (path) => isAgentInstructions(basename(path)) || path === libraryFolder || isHidden(path, project),
    );
    for (const [path, content] of await readTree(starter)) {
      const shown = show({ path: join(project, path), content, isLibrary: false });
      if (shown === null) rmSync(join(starter, path));
      else if (shown !== content) writeFileSync(join(starter, path), shown);
    }
    anchorTsconfig(join(starter, 'tsconfig.json'), project);
    // An installed copy is what any user has, while a folder of the maintainer's may hold anything.
    const repository = libraryFolder.split(sep).includes('node_modules')
      ? settings.runsFolder
      : libraryFolder;
    const library = { package: name, repository, branch: 'HEAD', directory: '.' };
    const packed = await packLibrary(libraryFolder, library);
    const showAll = (files: Tree, root: string): Tree =>
      new Map(
        [...files].flatMap(([inRoot, content]) => {
          const path = join(root, inRoot);
          const isLeftOut = isHidden(path, root) || isAgentInstructions(basename(path));
          const shown = isLeftOut ? null : show({ path, content, isLibrary: true });
          return shown === null ? [] : [[inRoot, shown] as const];
        }),
      );
    const docsRoot = realpathSync(settings.docsRoot ?? libraryFolder);
    const docsFiles = readDocsFiles(docsRoot, { name, docs });

    const environment = await openEnvironment({
      target: {
        name,
        subject: true,
        library: name,
        project: 'starter',
        nodeModules,
        guide: 'AGENTS.md',
        entry,
        docs,
      },
      checkout: scratch.path,
      library: { ...packed, files: showAll(packed.files, libraryFolder) },
      docs: { ...docsFiles, files: showAll(docsFiles.files, docsRoot) },
      folder: join(scratch.path, 'environment'),
      settings: { ...settings, library, prompts: [] },
    });
    return {
      ...environment,
      async [Symbol.asyncDispose]() {
        await environment[Symbol.asyncDispose]();
        scratch[Symbol.dispose]();
      },
    };
  } catch (error) {
    scratch[Symbol.dispose]();
    throw error;
  }
}

function locate(settings: ProjectSettings): { project: string; libraryFolder: string; nodeModules?: string } {
  const { library } = settings;
  if (!statSync(join(settings.project, 'tsconfig.json'), { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`Expected a starter project in ${settings.project}, but there is no tsconfig.json.`);
  }
  const project = realpathSync(settings.project);
  const installed = settings.nodeModules
    ? join(settings.nodeModules, library)
    : findPackage(library, project);
  const libraryFolder = settings.libraryFolder ?? installed;
  if (libraryFolder === undefined || !existsSync(join(libraryFolder, 'package.json'))) {
    throw new Error(
      `The library ${library} is not in ${libraryFolder ?? "the project's node_modules"}. Install it, check its name, or name its folder.`,
    );
  }
  const nodeModules =
    settings.nodeModules ?? installed?.slice(0, -library.length - 1) ?? findPackage('.', project);
  return { project, libraryFolder: realpathSync(libraryFolder), nodeModules };
}

/** In a workspace it often extends a file above the project, which the copy must still find. */
function anchorTsconfig(copy: string, project: string): void {
  if (!lstatSync(copy, { throwIfNoEntry: false })?.isFile()) return;
  const text = decodeText(readFileSync(copy));
  const anchored = text.replaceAll(/"extends"\s*:\s*(\[[^\]]*\]|"[^"]*")/g, (entry) =>
    entry.replaceAll(/"(\.\.\/[^"]*)"/g, (_, path: string) => JSON.stringify(join(project, path))),
  );
  if (anchored !== text) writeFileSync(copy, anchored);
}

function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPathOf(dirname(path)), basename(path));
}

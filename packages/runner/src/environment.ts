import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { openChecker, type Checker } from '@vibegate/checker';
import { sandboxProblem, type CommandResult, type SandboxSettings } from '@vibegate/runs';
import {
  createTemporaryFolder,
  decodeText,
  quoteForShell,
  readTree,
  type Tree,
} from '@vibegate/runs/internal';
import { baseSandbox, builderSandbox, linkedTypes } from './confine.ts';
import { copyProject } from './copy-project.ts';
import { describeFailure } from './describe-failure.ts';
import { DOCS_FOLDER, findOtherDocs, type DocsFiles } from './docs-files.ts';
import { findAnswers } from './find-answers.ts';
import { fingerprint } from './fingerprint.ts';
import { guardSharedFiles, type SharedFilesGuard } from './guard-shared-files.ts';
import { installPackages, writeTree } from './install.ts';
import { installLookupRecorder } from './lookups/install-recorder.ts';
import { openSite, type TargetSite } from './open-site.ts';
import type { PackedLibrary } from './pack-library.ts';
import { runScript, ScriptError, scriptPlace, tryScript } from './run-script.ts';
import type { RunnerSettings, TargetSettings } from './settings.ts';

/** One target, set up from one commit and ready for trials. */
export interface Environment extends AsyncDisposable, SharedFilesGuard {
  readonly target: TargetSettings;
  readonly checker: Checker;
  /** Where its pages are opened. Left out, they are not. */
  readonly site?: TargetSite;
  /** Covers the starter project, the docs files and every file of the packed library, so no doc is left out. */
  readonly docsHash: string;
  /** What code is graded with, by name. A fix may change none of it. */
  readonly grading: Readonly<Record<string, string>>;
  /** Whether the starter comes with the entry file, so that an answer need not write it. */
  readonly hasEntry: boolean;
  /** The guide's text; empty when there is none. */
  readonly guide: string;
  /** The docs files that agents are given, by their path in the repository, without those that are links to another. */
  readonly docsFiles: Tree;
  /** Where a workspace has them. Null when the target's docs are not files. */
  readonly docsFolder: string | null;
  /** Why the docs command does not work. Null when it does, or the docs are files. */
  readonly docsProblem: string | null;
  /** Runs the docs command for one export. Null when the target has no such command. */
  lookUp(name: string): Promise<CommandResult | null>;
  /** The docs command as a task names it, with its look-ups recorded. Null when the target has none. */
  readonly docsCommand: string | null;
  /** What a builder may reach. */
  readonly sandbox: SandboxSettings;
  /** Why the docs command does not work for a confined agent, or null when it does or none is confined. */
  checkDocsInSandbox(): Promise<string | null>;
  fillWorkspace(workspace: string): Promise<void>;
}

interface EnvironmentOptions {
  readonly target: TargetSettings;
  readonly checkout: string;
  readonly library: PackedLibrary;
  readonly docs: DocsFiles;
  /** An empty place that lasts as long as the environment. */
  readonly folder: string;
  readonly settings: Pick<
    RunnerSettings,
    'library' | 'preview' | 'prompts' | 'runsFolder' | 'sandbox' | 'timeoutMs'
  >;
}

// The rules that turn code into findings and scores are released together with this package.
const { version: SCORER_VERSION } = createRequire(import.meta.url)('../package.json') as { version: string };

const TYPE_FILES = /(?<!\.doc)\.(tsx|[cm]?ts)$|(^|\/)package\.json$/;
const STARTER_CODE = /(?<!\.doc|(^|\/)setup[^/.]*)\.(tsx|[cm]?ts)$/;

export async function openEnvironment(options: EnvironmentOptions): Promise<Environment> {
  const { target, checkout, folder, settings } = options;
  const library = target.library === options.library.name ? options.library : null;
  const starter = join(checkout, target.project);
  const installed = findInstalled(target, starter);

  // Agents share one copy and the grader has another, so an agent that edits the library cannot change a grade.
  const forAgents = join(folder, 'project');
  const forGrading = join(folder, 'grading');
  const libraryFiles = library?.files ?? new Map();
  const sandboxOf = (project: string): SandboxSettings =>
    builderSandbox(baseSandbox(settings), { project, installed, library: library?.name ?? null });
  const setUp = async (): Promise<void> => {
    copyProject(starter, forAgents);
    installPackages(forAgents, installed, library);
    if (target.setup) {
      await runScript(
        `The setup command of ${target.name}`,
        target.setup,
        scriptPlace(forAgents, settings, sandboxOf(forAgents)),
      );
    }
  };
  await setUp();
  copyProject(forAgents, forGrading);
  installPackages(forGrading, installed, library);
  const projectFiles = await readTree(forAgents);
  const guide = decodeText(projectFiles.get(target.guide) ?? Buffer.alloc(0)).trim();
  if (guide.includes('\0')) {
    throw new ScriptError(
      `The guide ${target.guide} of ${target.name} is not text, or is UTF-16 with no byte order mark. Save it as UTF-8.`,
    );
  }

  const docsFolder = target.docs?.files ? DOCS_FOLDER : null;
  if (docsFolder !== null && existsSync(join(forAgents, docsFolder))) {
    throw new ScriptError(
      `The starter project of ${target.name} has ${docsFolder}, which is where agents get the docs files. Rename it.`,
    );
  }
  const answersInDocs = findAnswers(options.docs.files, settings.prompts);
  const docsFiles = new Map([...options.docs.files].filter(([path]) => !answersInDocs.includes(path)));
  const withheld = new Set([
    ...findAnswers(projectFiles, settings.prompts),
    ...[...findAnswers(libraryFiles, settings.prompts), ...findOtherDocs(libraryFiles, docsFiles)].map(
      (path) => join('node_modules', library?.name ?? '', path),
    ),
  ]);
  const handOver = (): string | null => {
    for (const path of withheld) rmSync(join(forAgents, path));
    return target.docs?.command ? installLookupRecorder(forAgents, target.docs.command).command : null;
  };
  const docsCommand = handOver();
  const sandbox = sandboxOf(forAgents);
  const fillWorkspace = async (workspace: string): Promise<void> => {
    copyProject(forAgents, workspace);
    writeTree(join(workspace, DOCS_FOLDER), docsFiles);
    symlinkSync(join(forAgents, 'node_modules'), join(workspace, 'node_modules'));
  };

  const docsPlace = scriptPlace(forGrading, settings, sandboxOf(forGrading));
  const runDocs = async (args: string): Promise<CommandResult | null> =>
    target.docs?.command ? tryScript(`${target.docs.command} ${args}`, docsPlace) : null;
  const docsProblem = target.docs?.files ? null : describeDocsProblem(await runDocs('--help'));
  const checker = await openChecker({ project: forGrading, library: target.library }).catch(
    (error: Error) => {
      const hint = "Check library.build, the target's nodeModules and its tsconfig.json.";
      // The copy is gone by the time that anyone reads this.
      const message = error.message.replaceAll(forGrading, () => target.project);
      throw new ScriptError(`The target ${target.name} cannot be graded. ${message}\n${hint}`, {
        cause: error,
      });
    },
  );
  const site = await openSite(target, forGrading, settings.preview).catch(async (error: unknown) => {
    await checker[Symbol.asyncDispose]();
    throw error;
  });

  return {
    target,
    checker,
    site,
    docsHash: fingerprint([projectFiles, libraryFiles, docsFiles]),
    grading: {
      compiler: checker.compiler,
      'compiler options': fingerprint([new Map([['options', Buffer.from(checker.options)]])]),
      'starter code': fingerprint([projectFiles], STARTER_CODE),
      'library types': fingerprint([libraryFiles], TYPE_FILES),
      ...(library === null &&
        checker.libraryFolder !== null && {
          'installed library': fingerprintManifest(checker.libraryFolder),
        }),
      scorer: `version ${SCORER_VERSION}`,
      ...(site && { rendering: site.fingerprint.slice(0, 12) }),
    },
    hasEntry: projectFiles.has(target.entry),
    docsFiles: new Map([...docsFiles].filter(([path]) => !options.docs.links.has(path))),
    docsFolder,
    guide,
    docsProblem,
    lookUp: (name) => runDocs(target.docs?.lookup?.replaceAll('{name}', () => quoteForShell(name)) ?? ''),
    docsCommand,
    sandbox,
    async checkDocsInSandbox() {
      if (docsCommand === null || sandbox.mode === 'off' || (await sandboxProblem()) !== null) return null;
      using workspace = createTemporaryFolder();
      await fillWorkspace(workspace.path);
      const help = await tryScript(`${docsCommand} --help`, {
        cwd: workspace.path,
        timeoutMs: settings.timeoutMs,
        sandbox,
      });
      return help.outcome === 'completed'
        ? null
        : `in the sandbox, where it may need a path in sandbox.readable: ${describeFailure(help)}`;
    },
    fillWorkspace,
    ...guardSharedFiles({
      forAgents,
      async restore() {
        rmSync(forAgents, { recursive: true, force: true });
        await setUp();
        handOver();
      },
      irreplaceable: [
        join(forGrading, 'tsconfig.json'),
        join(forGrading, 'node_modules'),
        ...linkedTypes(forGrading, target.library),
      ],
    }),
    async [Symbol.asyncDispose]() {
      await checker[Symbol.asyncDispose]();
      await site?.[Symbol.asyncDispose]();
    },
  };
}

function findInstalled({ name, project, nodeModules }: TargetSettings, starter: string): string | null {
  if (!existsSync(starter)) {
    throw new ScriptError(
      `The starter project of ${name}, ${project}, is not committed in the library's repository.`,
    );
  }
  const installed = nodeModules ?? join(starter, 'node_modules');
  if (existsSync(installed)) return installed;
  if (nodeModules === undefined) return null;
  throw new Error(
    `The packages for ${name} should be in ${nodeModules}, which does not exist. Install them first.`,
  );
}

/** An installed package can have tens of thousands of files, and its manifest tells one release from another. */
function fingerprintManifest(folder: string): string {
  return fingerprint([new Map([['package.json', readFileSync(join(folder, 'package.json'))]])]);
}

function describeDocsProblem(help: CommandResult | null): string | null {
  if (help === null) return 'there is no docs command';
  return help.outcome === 'completed' ? null : `with --help, ${describeFailure(help)}`;
}

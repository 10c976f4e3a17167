import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { findInstalledDrivers } from '@vibegate/agents/internal';
import { WORK_FOLDER } from './locations.ts';
import { listNextSteps, type Step } from './plan/list-next-steps.ts';
import { listNotes } from './plan/list-notes.ts';
import { planScaffold, type Wishes } from './plan/plan-scaffold.ts';
import { readExistingConfig } from './read/read-existing-config.ts';
import { openWorkingTree, readRepository } from './read/read-repository.ts';
import { surveyFiles, writeNewFile, type FileOutcome } from './write-new-files.ts';

export interface ScaffoldOptions {
  /** Any folder in the library's repository. */
  readonly folder: string;
  /** A package's name or folder, where there are several. */
  readonly package?: string;
  readonly agent?: string;
  readonly workflow?: boolean;
  readonly dryRun?: boolean;
  /** The `PATH` on which to look for agent programs. */
  readonly searchPath: string;
  /** Gives the value of a config that is there already. */
  readonly loadConfig: (file: string) => Promise<unknown>;
}

export interface Scaffolding {
  readonly root: string;
  readonly config: string;
  /** What the repository shows now. A config that was kept may say otherwise. */
  readonly found: {
    readonly package: string;
    readonly directory: string;
    readonly isReact: boolean;
    readonly branch: string;
    readonly packageManager: string;
    readonly build: string | null;
    readonly test: string | null;
    readonly docs: readonly string[];
    readonly github: string | null;
    readonly agent: string;
    readonly installedAgents: readonly string[];
  };
  /** Paths start at `root`. A file that is created has its text. */
  readonly files: readonly (FileOutcome & { readonly text?: string })[];
  readonly notes: readonly string[];
  readonly next: readonly Step[];
}

/** Writes what a library's first night needs. It changes no file that exists, and runs nothing but git. */
export async function scaffold(options: ScaffoldOptions): Promise<Scaffolding> {
  const tree = await openWorkingTree(options.folder);
  const { root } = tree;
  const existing = await readExistingConfig(root, options.loadConfig);
  const repository = readRepository(tree, options.folder, { wanted: options.package, existing });
  const wishes: Wishes = {
    agent: options.agent,
    installedAgents: findInstalledDrivers(options.searchPath),
    workflowTemplate: options.workflow
      ? readFileSync(new URL('../templates/vibegate.yml', import.meta.url), 'utf8')
      : undefined,
    existing,
  };
  const plan = planScaffold(repository, wishes);

  const ignored = await tree.findIgnored(Object.keys(plan.files));
  const paths = Object.keys(plan.files).filter(
    (path) => !(path.startsWith(`${WORK_FOLDER}/`) && ignored.includes(path)),
  );
  const files = surveyFiles(root, paths).map((file) =>
    file.action === 'create' ? { ...file, text: plan.files[file.path] ?? '' } : file,
  );
  if (!options.dryRun) {
    for (const file of files) if ('text' in file) writeNewFile(root, file.path, file.text);
  }

  const { library, branch, github } = repository;
  const unseen = paths.filter((path) => ignored.includes(path));
  return {
    root,
    config: plan.configFile,
    found: {
      package: library.name,
      directory: library.folder,
      isReact: library.isReact,
      branch,
      packageManager: library.manager.name,
      build: plan.build ?? null,
      test: plan.test ?? null,
      docs: library.docs.pages,
      github: github ?? null,
      agent: plan.agent.spec,
      installedAgents: wishes.installedAgents,
    },
    files,
    notes: [
      ...listNotes(repository, plan, wishes),
      ...(unseen.length > 0 ? [`Git ignores ${unseen.join(', ')}. Add with "git add --force".`] : []),
    ],
    next: listNextSteps(repository, plan, wishes, {
      toRoot: relative(realpathSync(options.folder), root),
      // A project's own packages are not on the shell's PATH.
      program: existsSync(join(root, 'node_modules/.bin/vibegate')) ? 'npx vibegate' : 'vibegate',
      uncommittedFiles: paths.filter((path) => !tree.committed?.includes(path) && !unseen.includes(path)),
    }),
  };
}

import { join, relative } from 'node:path';
import { openChecker, readDocs, type Audit, type DocsSource } from '@vibegate/checker';
import type { TargetSettings } from '@vibegate/runner';
import { createTemporaryFolder } from '@vibegate/runs/internal';
import { auditSources, type DocsPlaces } from '../triage/audit-library.ts';
import { requireTypes } from './require-types.ts';
import { layOutProject } from './stand-in-project.ts';
import { readWorkingPackage } from './working-package.ts';

/** A library's repository as it is on disk. With only `repository`, the package is the one in that folder. */
export interface WorkingTree {
  readonly repository: string;
  readonly directory?: string;
  readonly package?: string;
  readonly build?: string;
  /** A project that has the library installed, in place of the starter. */
  readonly project?: string;
  readonly target?: Pick<TargetSettings, 'project' | 'nodeModules' | 'docs'>;
}

export interface LibraryAudit extends Audit {
  readonly library: string;
  /** The file that the library's types start in, from the repository's root. Absent for an installed copy. */
  readonly types?: string;
}

/** Audits a library that is not installed anywhere. Nothing is built, and nothing is written in the repository. */
export async function auditWorkingTree(
  tree: WorkingTree,
  given: Omit<DocsPlaces, 'project'> = {},
): Promise<LibraryAudit> {
  const library = readWorkingPackage(tree);
  const types =
    tree.project === undefined ? relative(tree.repository, requireTypes(library, tree)) : undefined;
  const isGiven = given.docs !== undefined || given.docsCommand !== undefined;
  const { command, lookup } = tree.target?.docs ?? {};
  const docsCommand = isGiven ? given.docsCommand : command && `${command} ${lookup}`;
  const files = given.docs
    ? readDocs(given.docs, [process.cwd(), tree.project ?? tree.repository])
    : docsCommand === undefined
      ? readOwnDocs(tree)
      : [];

  using folder = createTemporaryFolder();
  const project = tree.project ?? layOutProject(folder.path, library, tree);
  await using checker = await openChecker({ project, library: library.name }).catch((error: unknown) => {
    if (tree.project !== undefined) throw error;
    const starter = join(tree.repository, tree.target?.project ?? '');
    throw new Error((error as Error).message.replaceAll(project, starter), { cause: error });
  });
  return { library: library.name, types, ...(await auditSources(checker, files, { project, docsCommand })) };
}

function readOwnDocs({ repository, directory = '.', target }: WorkingTree): DocsSource[] {
  const globs = target?.docs?.files;
  const sources = readDocs(globs ?? [directory], [repository], { mayBeEmpty: true, marksHistory: true });
  if (sources.length > 0) return sources;
  throw new Error(
    globs
      ? `Expected Markdown or MDX files at ${globs.join(', ')} in ${repository}, but there are none. Check docs.files in the config.`
      : `There are no Markdown, MDX or .doc.mjs files in ${join(repository, directory)}. Say where the docs are, with --docs or --docs-command.`,
  );
}

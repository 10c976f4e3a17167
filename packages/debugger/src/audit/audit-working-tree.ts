import { realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import {
  openChecker,
  readDocs,
  type Audit,
  type AuditedDrift,
  type Checker,
  type DocsSource,
} from '@vibegate/checker';
import type { TargetSettings } from '@vibegate/runner';
import { createTemporaryFolder } from '@vibegate/runs/internal';
import { auditSources, type DocsPlaces } from '../triage/audit-library.ts';
import { explainMissingTypes } from './explain-missing-types.ts';
import { findTypes } from './find-types.ts';
import { layOutProject, writePlainTsconfig } from './stand-in-project.ts';
import { findSources, type Sources } from './unbuilt-package.ts';
import { readWorkingPackage, type WorkingPackage } from './working-package.ts';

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
  /** The library is not built, so `types` is its source. */
  readonly isUnbuilt?: boolean;
}

// What the compiler says when the package behind `types`, `extends` or `jsx` is absent.
const NOT_INSTALLED = /TS2688|TS6053|jsx-runtime|JSX\.IntrinsicElements/;

/** Audits a library that is not installed anywhere. Nothing is built, and nothing is written in the repository. */
export async function auditWorkingTree(
  tree: WorkingTree,
  given: Omit<DocsPlaces, 'project'> = {},
): Promise<LibraryAudit> {
  const library = readWorkingPackage(tree);
  const { types, sources } = tree.project === undefined ? requireTypes(library, tree) : {};
  const isGiven = given.docs !== undefined || given.docsCommand !== undefined;
  const { command, lookup } = tree.target?.docs ?? {};
  const docsCommand = isGiven ? given.docsCommand : command && `${command} ${lookup}`;
  const files = given.docs
    ? readDocs(given.docs, [process.cwd(), tree.project ?? tree.repository])
    : docsCommand === undefined
      ? readOwnDocs(tree)
      : [];

  using folder = createTemporaryFolder();
  const project = tree.project ?? layOutProject(folder.path, library, tree, sources);
  await using checker = await (tree.project === undefined
    ? openStandIn(project, library, tree)
    : openChecker({ project, library: library.name }));
  const audit = {
    library: library.name,
    types,
    ...(await auditSources(checker, files, { project, docsCommand })),
  };
  return sources ? { ...withoutPaths(audit), isUnbuilt: true } : audit;
}

/** A starter's packages are often installed only by a night's build, and its tsconfig fails without them. */
async function openStandIn(project: string, { name }: WorkingPackage, tree: WorkingTree): Promise<Checker> {
  try {
    return await openChecker({ project, library: name });
  } catch (error) {
    const { message } = error as Error;
    if (!NOT_INSTALLED.test(message)) {
      const starter = join(tree.repository, tree.target?.project ?? '');
      throw new Error(message.replaceAll(project, starter), { cause: error });
    }
    writePlainTsconfig(project);
    return openChecker({ project, library: name });
  }
}

function requireTypes(library: WorkingPackage, tree: WorkingTree): { types: string; sources?: Sources } {
  const built = findTypes(library);
  const sources = built === undefined ? findSources(library) : undefined;
  const start = built ?? (sources && join(library.folder, sources['.']));
  if (start === undefined) throw new Error(explainMissingTypes(library, tree));
  return { types: relative(realpathSync(tree.repository), start), sources };
}

/** Only a build can tell which paths the package has. */
function withoutPaths(audit: LibraryAudit): LibraryAudit {
  const isPath = ({ signature }: AuditedDrift): boolean => signature.startsWith('unknown-module:');
  const paths = [...audit.drifts, ...audit.repeats].filter(isPath);
  return {
    ...audit,
    drifts: audit.drifts.filter((drift) => !isPath(drift)),
    repeats: audit.repeats.filter((drift) => !isPath(drift)),
    compared: { ...audit.compared, imports: Math.max(audit.compared.imports - paths.length, 0) },
    passedOver: [
      ...audit.passedOver,
      ...paths.map(({ file, line, signature }) => ({ kind: 'unbuilt', file, line, signature }) as const),
    ],
  };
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

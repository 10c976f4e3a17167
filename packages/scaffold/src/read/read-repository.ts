import { realpathSync } from 'node:fs';
import { posix, relative, sep } from 'node:path';
import { readWorkingTree, type WorkingTree } from '@vibegate/github-io/internal';
import { CONFIG_FILES } from '../locations.ts';
import { choosePackage } from './choose-package.ts';
import { findRootChecks, type RootChecks } from './find-root-checks.ts';
import { listPackages } from './list-packages.ts';
import type { ExistingConfig } from './read-existing-config.ts';
import { readLibrary, type Library } from './read-library.ts';

export interface Repository extends Pick<WorkingTree, 'root' | 'currentBranch' | 'author' | 'github'> {
  readonly branch: string;
  readonly hasCommits: boolean;
  /** Those of the library's manifest and docs that are not in the last commit. */
  readonly uncommitted: readonly string[];
  readonly library: Library;
  readonly checks: RootChecks;
}

export async function openWorkingTree(folder: string): Promise<WorkingTree> {
  const tree = await readWorkingTree(folder);
  if (tree) return tree;
  throw new Error(
    `${folder} is not in a git repository, and a night builds the library from its commits. Run this in the library's repository, or make one with "git init".`,
  );
}

/** `wanted` is a package's name or folder. */
export function readRepository(
  tree: WorkingTree,
  folder: string,
  {
    wanted,
    existing,
  }: { readonly wanted: string | undefined; readonly existing: ExistingConfig | undefined },
): Repository {
  const { root, files, currentBranch, defaultBranch, author, github } = tree;
  const here = relative(root, realpathSync(folder)).replaceAll(sep, '/') || '.';
  const packages = listPackages(root, files, here);
  const rootManifest = packages.find((each) => each.folder === '.')?.manifest;
  const configured = packages.some(({ manifest }) => manifest.name === existing?.package)
    ? existing?.package
    : undefined;
  const chosen = choosePackage(packages, { root, here, wanted: wanted ?? configured });
  if (existing?.package !== undefined && existing.package !== chosen.name) {
    throw new Error(
      `${existing.file} in ${root} is for ${existing.package}, and not for ${chosen.name}. A config has one library: correct library.package, or copy the config and name the copy with --config.`,
    );
  }
  const library = readLibrary(tree, chosen, packages);
  const committed = new Set(tree.committed);
  return {
    root,
    currentBranch,
    author,
    github,
    branch: defaultBranch ?? currentBranch ?? 'main',
    hasCommits: tree.committed !== null,
    uncommitted: [posix.join(library.folder, 'package.json'), ...library.docs.pages].filter(
      (path) => !committed.has(path),
    ),
    library,
    checks: findRootChecks(root, files, rootManifest, CONFIG_FILES.typescript),
  };
}

import { posix } from 'node:path';
import type { Package } from './list-packages.ts';
import { foldersUp } from './paths.ts';

export type NamedPackage = Package & { readonly name: string };

interface Choice {
  readonly root: string;
  /** The user's folder, from the root. */
  readonly here: string;
  /** A name or a folder. */
  readonly wanted: string | undefined;
}

const ASIDE =
  /(^|\/)(\.[^/]+|examples?|demos?|(__)?(tests?|fixtures?)(__)?|e2e|templates?|bench(marks?)?|vendor)\//i;

/** The one that was asked for, else the one that the user is in, else the only library. */
export function choosePackage(packages: readonly Package[], { root, here, wanted }: Choice): NamedPackage {
  if (packages.length === 0) {
    throw new Error(
      `There is no package.json in ${root}, or git ignores it. Run this in the repository of an npm package.`,
    );
  }
  const named = packages.flatMap((each) => (each.manifest.name ? { ...each, name: each.manifest.name } : []));
  if (named.length === 0) {
    throw new Error(
      `No package.json in ${root} has a "name". Give the library's one, which agents will import.`,
    );
  }
  const libraries = findLibraries(named);
  if (wanted !== undefined) {
    const folders = [here, '.'].map((from) => posix.relative(root, posix.resolve(root, from, wanted)) || '.');
    const chosen =
      [...libraries, ...named].find(({ name }) => name === wanted) ??
      folders.flatMap((path) => named.filter(({ folder }) => folder === path))[0];
    if (chosen) return chosen;
    throw new Error(
      `There is no package "${wanted}" in ${root}. Choose one with --package:\n${list(libraries)}`,
    );
  }
  const around = foldersUp(here)
    .filter((folder) => folder !== '.')
    .flatMap((path) => named.filter(({ folder }) => folder === path))
    .find((each) => libraries.includes(each) || (each.installFolder !== each.folder && hasEntry(each)));
  const chosen = around ?? (libraries.length === 1 ? libraries[0] : undefined);
  if (chosen) return chosen;
  throw new Error(
    `${root} has several packages. Choose one with --package, or run this in its folder:\n${list(libraries)}`,
  );
}

/** The likeliest group that is not empty. A package outside the workspace is mostly a site, an example or a fixture. */
function findLibraries(packages: readonly NamedPackage[]): readonly NamedPackage[] {
  const own = packages.filter(({ folder }) => !ASIDE.test(`${folder}/`));
  const possible = own.filter((each) => !each.isWorkspaceRoot || hasEntry(each));
  const inWorkspace = possible.filter(({ installFolder }) => installFolder === '.');
  const isPublic = ({ manifest }: Package): boolean => !manifest.private;
  const groups = [
    inWorkspace.filter(isPublic),
    inWorkspace.filter(hasEntry),
    possible.filter(isPublic),
    possible.filter(hasEntry),
    possible,
  ];
  return groups.find((group) => group.length > 0) ?? packages;
}

function hasEntry({ manifest, isWorkspaceRoot }: Package): boolean {
  const { exports, types, typings, module, main } = manifest;
  // `npm init` writes a "main" into every manifest, a workspace's root included.
  return Boolean(exports ?? types ?? typings ?? module ?? (isWorkspaceRoot ? undefined : main));
}

function list(packages: readonly NamedPackage[]): string {
  const width = Math.max(...packages.map(({ name }) => name.length));
  return packages.map(({ name, folder }) => `  ${name.padEnd(width)}  ${folder}`).join('\n');
}

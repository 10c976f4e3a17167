import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { WorkingTree } from '@vibegate/github-io/internal';
import type { NamedPackage } from './choose-package.ts';
import { findDocs, type Docs } from './find-docs.ts';
import { findManager, type Manager } from './find-manager.ts';
import { findTopics, type Topic } from './find-topics.ts';
import { findTypes, needsNodeCondition, type Types } from './find-types.ts';
import type { Package } from './list-packages.ts';
import { installedRanges } from './manifest.ts';
import { foldersUp, isWithin } from './paths.ts';

export interface Library extends NamedPackage {
  readonly manager: Manager;
  /** The packages that one install covers: the library, and any others in its workspace, with its root. */
  readonly workspace: readonly (Package & { readonly types: Types })[];
  readonly types: Types;
  readonly isReact: boolean;
  readonly needsNodeCondition: boolean;
  readonly hasTestFiles: boolean;
  /** Whether the user has installed the repository's packages. */
  readonly isInstalled: boolean;
  /** For each package that code might need beside the library, the folders whose `node_modules` have it. */
  readonly providers: Readonly<Record<string, readonly string[]>>;
  readonly docs: Docs;
  readonly topics: readonly Topic[];
}

const TEST_FILE = /(^|\/)(__)?(tests?|specs?)(__|-d)?[/.]|[._-](test|spec)(-d)?\.\w+$/;

export function readLibrary(tree: WorkingTree, chosen: NamedPackage, packages: readonly Package[]): Library {
  const { root, files } = tree;
  const { name, folder, installFolder, manifest } = chosen;
  // The first commit will hold whatever git does not ignore.
  const committed = new Set(tree.committed ?? files);
  const workspace = packages
    .filter((each) => each.installFolder === installFolder)
    .map((each) => ({ ...each, types: findTypes(root, each, committed) }));
  const top = workspace.find((each) => each.folder === installFolder);
  const manager = findManager(installFolder, top?.manifest, { committed, files: new Set(files) });
  const docs = findDocs(root, files, chosen, packages);

  const isInstalled = existsSync(join(root, installFolder, 'node_modules'));
  const provides = (place: string, wanted: string): boolean => {
    // What came with another package, as React's types do with Vibegate, may be gone on the next machine.
    const isDeclared = workspace.some(
      (each) => wanted in { ...each.manifest.peerDependencies, ...installedRanges(each.manifest) },
    );
    return (isDeclared || wanted === '@types/node') && existsSync(join(root, place, 'node_modules', wanted));
  };
  const places = foldersUp(folder).filter((place) => isWithin(place, installFolder));
  const wanted = ['@types/node', '@types/react', ...Object.keys(manifest.peerDependencies)];
  return {
    ...chosen,
    manager,
    workspace,
    types: findTypes(root, chosen, committed),
    isReact: 'react' in { ...manifest.dependencies, ...manifest.peerDependencies },
    needsNodeCondition: needsNodeCondition(manifest),
    hasTestFiles: [...committed].some(
      (path) => isWithin(path, folder) && TEST_FILE.test(posix.relative(folder, path)),
    ),
    isInstalled,
    providers: Object.fromEntries(
      wanted.map((each) => [each, places.filter((place) => provides(place, each))]),
    ),
    docs,
    topics: findTopics(root, docs.pages, name),
  };
}

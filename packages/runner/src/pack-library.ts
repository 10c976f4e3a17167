import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPackageJson, type Tree } from '@vibegate/runs/internal';
import packlist from 'npm-packlist';
import { z } from 'zod';
import { ScriptError } from './run-script.ts';
import type { LibrarySettings } from './settings.ts';

export interface PackedLibrary {
  readonly name: string;
  readonly folder: string;
  readonly files: Tree;
  /** Paths in the package, by command name. */
  readonly programs: Readonly<Record<string, string>>;
  readonly dependencies: readonly string[];
  /** The `node_modules` of the package's folder in the user's own checkout. Null for a package at the root. */
  readonly ownModules: string | null;
}

const manifestSchema = z.looseObject({
  name: z.string(),
  bin: z.union([z.string(), z.record(z.string(), z.string())]).optional(),
  dependencies: z.record(z.string(), z.string()).optional(),
});

/** The files that `npm pack` would ship: agents get the library as a consumer does, not its repository. */
export async function packLibrary(checkout: string, library: LibrarySettings): Promise<PackedLibrary> {
  const folder = join(checkout, library.directory);
  const manifestPath = join(library.directory, 'package.json');
  if (!existsSync(join(checkout, manifestPath))) {
    throw new ScriptError(
      `${manifestPath} is not committed on ${library.branch}. Set library.directory to the package's folder.`,
    );
  }
  const manifest = manifestSchema.parse(readManifest(checkout, manifestPath));
  const { name, bin = {}, dependencies = {} } = manifest;
  if (name !== library.package) {
    throw new ScriptError(
      `Expected ${manifestPath} to be ${library.package}, but it is ${name}. Check library.package and library.directory.`,
    );
  }

  const programs = typeof bin === 'string' ? { [name.replace(/^@.*\//, '')]: bin } : bin;
  // npm-packlist asks for a whole dependency tree, but reads only these fields when nothing is bundled.
  const tree = {
    path: folder,
    package: { ...manifest, bin: programs, bundleDependencies: [] },
    isProjectRoot: true,
  };
  const paths = await packlist(tree as unknown as Parameters<typeof packlist>[0]);
  const files = new Map(paths.toSorted().map((path) => [path, readFileSync(join(folder, path))]));
  const ownModules =
    library.directory === '.' ? null : join(library.repository, library.directory, 'node_modules');
  return { name, folder, files, programs, dependencies: Object.keys(dependencies), ownModules };
}

/** The checkout's own path would mean nothing to the user. */
function readManifest(checkout: string, path: string): unknown {
  try {
    return readPackageJson(join(checkout, path));
  } catch (error) {
    throw new ScriptError((error as Error).message.replace(join(checkout, path), () => path));
  }
}

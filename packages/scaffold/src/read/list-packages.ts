import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import picomatch from 'picomatch';
import { parse } from 'yaml';
import { z } from 'zod';
import { readManifest, type Manifest } from './manifest.ts';
import { foldersUp } from './paths.ts';
import { readText } from './read-text.ts';

export interface Package {
  /** From the repository's root. */
  readonly folder: string;
  readonly manifest: Manifest;
  /** Where its packages are installed from: the root of its workspace, or else its own folder. */
  readonly installFolder: string;
  readonly isWorkspaceRoot: boolean;
}

const pnpmWorkspace = z.object({ packages: z.array(z.string()) }).catch({ packages: [] });

/** `here` is the user's folder. A broken manifest on the way up from it is an error, and elsewhere perhaps a test's fixture. */
export function listPackages(root: string, files: readonly string[], here: string): Package[] {
  const found = files
    .filter((path) => posix.basename(path) === 'package.json' && existsSync(join(root, path)))
    .flatMap((path) => {
      const folder = posix.dirname(path);
      try {
        return { folder, manifest: readManifest(root, path) };
      } catch (error) {
        if (foldersUp(here).includes(folder)) throw error;
        return [];
      }
    });
  const manifests = new Map(found.map(({ folder, manifest }) => [folder, manifest]));
  const workspaces = new Map(
    [...new Set(['.', ...manifests.keys()])].map((folder) => [
      folder,
      readWorkspaceGlobs(root, folder, manifests.get(folder)),
    ]),
  );
  return found.map(({ folder, manifest }) => ({
    folder,
    manifest,
    installFolder:
      foldersUp(folder)
        .slice(1)
        .find((above) => isMember(posix.relative(above, folder), workspaces.get(above) ?? [])) ?? folder,
    isWorkspaceRoot: Boolean(workspaces.get(folder)?.length),
  }));
}

function readWorkspaceGlobs(root: string, folder: string, manifest: Manifest | undefined): string[] {
  const file = posix.join(folder, 'pnpm-workspace.yaml');
  const text = readText(root, file);
  try {
    return text === undefined ? (manifest?.workspaces ?? []) : pnpmWorkspace.parse(parse(text)).packages;
  } catch (error) {
    throw new Error(`Expected ${join(root, file)} to be YAML. Mend it first: ${(error as Error).message}`, {
      cause: error,
    });
  }
}

function isMember(path: string, globs: readonly string[]): boolean {
  const matches = (glob: string): boolean =>
    picomatch.isMatch(path, posix.normalize(glob.replace(/^!/, '')).replace(/(?<=.)\/$/, ''));
  const matching = globs.filter(matches);
  return matching.length > 0 && !matching.some((glob) => glob.startsWith('!'));
}

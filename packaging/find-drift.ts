import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Bundle } from './bundle-code.ts';
import { packageName, readManifest, type Workspace } from './workspace.ts';

const FINDS_OWN_FILES = /import\.meta\.(url|dirname|filename|resolve)|__dirname|__filename|require\.resolve/;
const SAFE_TO_BUNDLE = new Set([
  // Only in a comment.
  'commander',
  // It looks for a default matcher, and tinyglobby gives it another.
  'fdir',
  // It hashes its own path, to name a temporary file.
  'write-file-atomic',
]);

/** Where the root's package.json, which is all that npm reads, differs from what the packages need. */
export function findDrift(workspace: Workspace, bundle: Bundle): string[] {
  return [
    ...compareRanges(workspace),
    ...findUnimported(workspace, bundle),
    ...findImmovable(workspace, bundle),
  ];
}

function compareRanges({ manifest, packages }: Workspace): string[] {
  const versions = packages
    .filter(({ version }) => version !== manifest.version)
    .map(
      ({ name, version }) =>
        `${name} is at ${version}, and the root at ${manifest.version}. Make them the same.`,
    );
  const ranges = Object.entries(manifest.dependencies ?? {}).flatMap(([name, range]) => {
    if (range.includes(':')) {
      return `The root wants ${name} at ${range}. Give a range of the registry's versions.`;
    }
    const users = packages.filter(({ dependencies }) => dependencies?.[name] !== undefined);
    if (users.length === 0) return `No package needs ${name}. Take it out of the root's dependencies.`;
    return users
      .filter(({ dependencies }) => dependencies?.[name] !== range)
      .map(
        (user) =>
          `${user.name} wants ${name} at ${user.dependencies?.[name]}, and the root at ${range}. Make them the same.`,
      );
  });
  return [...versions, ...ranges];
}

/** A dependency that no code imports is not in the bundle, so it can only be there to be found by its path. */
function findUnimported({ manifest, packages }: Workspace, { imports }: Bundle): string[] {
  const installed = new Set(Object.keys(manifest.dependencies ?? {}));
  const present = new Set([...installed, ...imports.map(packageName), ...packages.map(({ name }) => name)]);
  const isOnlyForCompiling = (name: string): boolean =>
    name.startsWith('@types/') && !installed.has(name.slice('@types/'.length));
  return packages.flatMap((user) =>
    Object.keys(user.dependencies ?? {})
      .filter((name) => !present.has(name) && !isOnlyForCompiling(name))
      .map(
        (name) =>
          `${user.name} depends on ${name}, which nothing imports. Add it to the root's dependencies, or take it out.`,
      ),
  );
}

function findImmovable({ root }: Workspace, { thirdParties }: Bundle): string[] {
  return [...thirdParties].flatMap(([folder, files]) => {
    const { name } = readManifest(join(root, folder));
    const file = files.find((each) => FINDS_OWN_FILES.test(readFileSync(join(root, each), 'utf8')));
    if (file === undefined || SAFE_TO_BUNDLE.has(name)) return [];
    return `${name} looks for its own files (in ${file}), so it cannot be bundled. Add it, or the package that brings it, to the root's dependencies.`;
  });
}

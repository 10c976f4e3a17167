import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { quoteForShell } from '@vibegate/runs/internal';
import type { WorkingTree } from './audit-working-tree.ts';
import { listEntries, listPromisedTypes } from './find-types.ts';
import { foldersUpFrom, type WorkingPackage } from './working-package.ts';

const LOCKFILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun' };

/** Why the package has no types, and how to get them. */
export function explainMissingTypes(library: WorkingPackage, tree: WorkingTree): string {
  const { name, folder, manifest } = library;
  const { exports, types = manifest.typings } = manifest;
  const entries = listEntries(manifest);
  const isWorkspace = manifest.workspaces !== undefined || existsSync(join(folder, 'pnpm-workspace.yaml'));
  if (isWorkspace && (exports ?? types ?? manifest.main) === undefined) {
    return `${name} is the root of a workspace, and has no types of its own. Run this in one package's folder, or name the package in a config.`;
  }
  const isPlainJavaScript =
    entries.some((entry) => existsSync(join(folder, /\.[cm]?js$/.test(entry) ? entry : `${entry}.js`))) &&
    ![...entries, types ?? ''].some((entry) => /\.[cm]?ts$/.test(entry));
  const build = findBuild(library, tree);
  if (isPlainJavaScript && build === undefined) {
    return `${name} has no types to compare its docs with. Point "types" in its package.json at them, or install them if they are in a package under @types.`;
  }
  const promised =
    listPromisedTypes(library).find((path) => /\.d\.[cm]?ts$/.test(path)) ?? join(folder, 'index.d.ts');
  const missing = `The types of ${name} should be in ${relative(tree.repository, promised)}, which does not exist.`;
  return build === undefined
    ? `${missing} Build them, or point "types" in its package.json at them.`
    : `${missing} Build them, and then run the audit again:\n  ${build}`;
}

function findBuild(
  { folder, manifest }: WorkingPackage,
  { repository, build }: WorkingTree,
): string | undefined {
  // The build that init writes may take Vibegate out of package.json, which is only for a night's clone.
  if (build !== undefined && !build.includes('npm pkg delete')) return inFolder(repository, build);
  const script = ['build', 'compile', 'prepack', 'prepare'].find((name) => manifest.scripts?.[name]);
  if (script === undefined) return undefined;
  const folders = foldersUpFrom(folder);
  const [manager = 'npm'] = folders.flatMap((each) =>
    Object.entries(LOCKFILES).flatMap(([file, name]) => (existsSync(join(each, file)) ? name : [])),
  );
  const isInstalled = folders.some((each) => existsSync(join(each, 'node_modules')));
  return inFolder(folder, `${isInstalled ? '' : `${manager} install && `}${manager} run ${script}`);
}

function inFolder(folder: string, command: string): string {
  const path = relative(process.cwd(), folder);
  return path === '' ? command : `(cd ${quoteForShell(path)} && ${command})`;
}

import { existsSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { quoteForShell } from '@vibegate/runs/internal';
import type { WorkingTree } from './audit-working-tree.ts';
import { foldersUpFrom, type WorkingPackage } from './working-package.ts';

const LOCKFILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun' };

/** The file that the package's types start in. Where it is missing, the error says how to build it. */
export function requireTypes(library: WorkingPackage, tree: WorkingTree): string {
  const { name, folder, manifest } = library;
  const { exports, types = manifest.typings, main = 'index' } = manifest;
  const entries = exports === undefined ? [types ?? [], main, 'index'].flat() : entriesOf(exports);
  const candidates = entries.flatMap(typeFilesOf).map((path) => join(folder, path));
  const separate = foldersUpFrom(folder).map((each) =>
    join(each, 'node_modules/@types', name.replace(/^@(.*)\//, '$1__'), 'index.d.ts'),
  );
  const found = [...candidates, ...separate].find((path) =>
    statSync(path, { throwIfNoEntry: false })?.isFile(),
  );
  if (found !== undefined) return found;
  // Only the compiler can tell which files a wildcard stands for.
  const wildcard = candidates.find((path) => path.includes('*'));
  if (wildcard !== undefined && existsSync(wildcard.replace(/[^/]*\*.*/, ''))) return wildcard;

  const isWorkspace = manifest.workspaces !== undefined || existsSync(join(folder, 'pnpm-workspace.yaml'));
  if (isWorkspace && (exports ?? types ?? manifest.main) === undefined) {
    throw new Error(
      `${name} is the root of a workspace, and has no types of its own. Run this in one package's folder, or name the package in a config.`,
    );
  }
  const isPlainJavaScript =
    entries.some((entry) => /\.[cm]?js$/.test(entry) && existsSync(join(folder, entry))) &&
    ![...entries, types ?? ''].some((entry) => /\.[cm]?ts$/.test(entry));
  const build = findBuild(library, tree);
  if (isPlainJavaScript && build === undefined) {
    throw new Error(
      `${name} has no types to compare its docs with. Point "types" in its package.json at them, or install them if they are in a package under @types.`,
    );
  }
  const promised = candidates.find((path) => /\.d\.[cm]?ts$/.test(path)) ?? join(folder, 'index.d.ts');
  const missing = `The types of ${name} should be in ${relative(tree.repository, promised)}, which does not exist.`;
  throw new Error(
    build === undefined
      ? `${missing} Build them, or point "types" in its package.json at them. `
      : `${missing} Build them, and then run the audit again:\n  ${build}`,
  );
}

/** The files of the package's root, or of every subpath where it has no root. */
function entriesOf(exports: unknown): string[] {
  if (typeof exports === 'string') return [exports];
  if (typeof exports !== 'object' || exports === null) return [];
  if ('.' in exports) return entriesOf(exports['.']);
  // The compiler follows no condition of a project's own, such as "source".
  return Object.entries(exports)
    .filter(([key]) => /^(?:\.\/|\d|types|(?:import|require|node|default)$)/.test(key))
    .flatMap(([, value]) => entriesOf(value));
}

function typeFilesOf(entry: string): string[] {
  if (/\.(?:[cm]?ts|tsx)$/.test(entry)) return [entry];
  const [, stem = entry, flavour = ''] = /^(.*)\.([cm]?)jsx?$/.exec(entry) ?? [];
  return [`.d.${flavour}ts`, `.${flavour}ts`, '.tsx', '/index.d.ts'].map((ending) => stem + ending);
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

import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { SandboxSettings } from '@vibegate/runs';
import { listPackages } from './install.ts';
import type { RunnerSettings } from './settings.ts';

type Confined = Pick<RunnerSettings, 'sandbox' | 'library' | 'runsFolder'>;

/** What every agent of a night is kept from. The repository may lie in a system folder, as it does in many containers. */
export function baseSandbox({ sandbox, library, runsFolder }: Confined): SandboxSettings {
  return { mode: 'auto', ...sandbox, hidden: [...(sandbox?.hidden ?? []), library.repository, runsFolder] };
}

/** Adds what a builder needs: the project's packages, and wherever their links lead, but never the library's source. */
export function builderSandbox(
  base: SandboxSettings,
  { project, installed, library }: { project: string; installed: string | null; library: string | null },
): SandboxSettings {
  const modules = join(project, 'node_modules');
  const packed = library === null ? null : join(modules, library);
  const ownModules = packed && join(packed, 'node_modules');
  const linked = [modules, ...(ownModules && existsSync(ownModules) ? [ownModules] : [])]
    .flatMap((folder) => listPackages(folder).map((name) => realpathSync(join(folder, name))))
    .filter((path) => !isInside(path, modules));
  const stores = new Set([
    ...linked.map(storeOf),
    ...(installed === null ? [] : [installed, storeOf(realpathSync(installed))]),
  ]);
  // A workspace can link to its own root, and a package that holds something hidden would show it.
  const shown = [...stores].filter((store) => !base.hidden?.some((path) => isInside(path, store)));

  // Installed packages that import the library, as a docs command may, get the copy under test too.
  const other = installed && library && join(installed, library);
  const replaced = other && existsSync(other) ? realpathSync(other) : null;
  const overlay =
    packed && replaced && !shown.some((path) => isInside(path, replaced))
      ? [{ path: replaced, from: packed }]
      : [];
  return { ...base, readable: [...(base.readable ?? []), modules, ...shown, ...overlay] };
}

/** The real folders of the installed packages that decide what compiles, other than Vibegate's own copies. */
export function linkedTypes(project: string, library: string | null): string[] {
  const modules = join(project, 'node_modules');
  const types = join(modules, '@types');
  return [
    ...(library === null ? [] : [join(modules, library)]),
    ...(existsSync(types) ? readdirSync(types).map((name) => join(types, name)) : []),
  ]
    .map((path) => realpathSync(path))
    .filter((path) => !isInside(path, modules));
}

/** A package finds its own dependencies anywhere in the outermost `node_modules` around it. */
function storeOf(path: string): string {
  const parts = path.split(sep);
  const outermost = parts.indexOf('node_modules');
  return outermost === -1 ? path : parts.slice(0, outermost + 1).join(sep);
}

function isInside(path: string, folder: string): boolean {
  return (path + sep).startsWith(folder + sep);
}
